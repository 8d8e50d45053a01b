//! Arms of every kind: either distribution, with means that may differ between runs and move over time.

use wide::{f32x4, u32x4};

use super::run::Run;
use super::{Arms, Distribution, Measures, Outcome, Tally, World};
use crate::lanes::LANES;
use crate::normal;
use crate::seed::Seed;

#[derive(Clone)]
pub struct General {
    arms: Arms,
    /// Whole groups, or a game's single run.
    pub runs: Vec<Run>,
    t: u32,
}

impl General {
    pub fn new(arms: &Arms, seed: Seed, first_run: u32, runs: usize) -> General {
        let runs = (first_run..).take(runs).map(|run| Run::new(arms, seed, run)).collect();
        General { arms: arms.clone(), runs, t: 0 }
    }

    pub fn arms(&self) -> &Arms {
        &self.arms
    }

    /// Starts an arm of a single run from an earlier record, made at the means of the start.
    pub fn resume(&mut self, arm: usize, tally: Tally) {
        self.runs[0].cells[arm].luck.skip(tally.pulls);
        self.runs[0].record(arm, tally.pulls, tally.wins);
        self.t += tally.pulls;
    }

    /// Pulls an arm of a single run, and reports it in every lane.
    pub fn pull_one(&mut self, arm: usize) -> Outcome {
        let word = self.runs[0].cells[arm].luck.bits();
        let noise = self.noise([word; LANES]).map(|noise| noise[0]);
        let [reward, pulls, wins] = self.runs[0].pull(arm, word, noise).map(f32x4::splat);
        self.move_on();
        Outcome { row: u32x4::splat(arm as u32), reward, pulls, wins }
    }

    #[inline(always)]
    fn noise(&self, words: [u64; LANES]) -> Option<[f32; LANES]> {
        (self.arms.distribution() == Distribution::Gaussian).then(|| normal::from_words(words)[0])
    }

    /// Moves the means, after a pull.
    fn move_on(&mut self) {
        self.t += 1;
        if self.arms.drift() > 0.0 {
            self.runs.iter_mut().for_each(|run| run.drift(&self.arms));
        }
        if self.arms.swap() == Some(self.t) {
            self.runs.iter_mut().for_each(Run::reverse_ranking);
        }
    }
}

impl World for General {
    fn pull(&mut self, choices: &[u32x4], outcomes: &mut [Outcome]) {
        for (group, (rows, outcome)) in choices.iter().zip(outcomes).enumerate() {
            let arms = rows.to_array().map(|row| row as usize - group * self.arms.len());
            let words =
                std::array::from_fn(|lane| self.runs[group * LANES + lane].cells[arms[lane]].luck.bits());
            let noise = self.noise(words);
            outcome.row = *rows;
            for (lane, run) in self.runs[group * LANES..][..LANES].iter_mut().enumerate() {
                let [reward, pulls, wins] = run.pull(arms[lane], words[lane], noise.map(|noise| noise[lane]));
                outcome.reward.as_mut_array()[lane] = reward;
                outcome.pulls.as_mut_array()[lane] = pulls;
                outcome.wins.as_mut_array()[lane] = wins;
            }
        }
        self.move_on();
    }

    fn measure(&self, _: &[Outcome], measures: &mut [Measures]) {
        for (at, run) in self.runs.iter().enumerate() {
            let (measures, lane) = (&mut measures[at / LANES], at % LANES);
            measures.regret.as_mut_array()[lane] = run.regret();
            measures.observed_regret.as_mut_array()[lane] = run.observed_regret();
            measures.wins.as_mut_array()[lane] = run.cells.iter().map(|cell| cell.tally.wins).sum();
            measures.optimal.as_mut_array()[lane] = u32::from(run.pulled_best).wrapping_neg();
        }
    }
}
