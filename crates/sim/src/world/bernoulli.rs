//! Arms that pay 0 or 1 with fixed means: the usual case, and faster here than in the general world,
//! which gives the same results.
//!
//! Each run pulls a different arm, so this is scalar code: gathering into lanes costs more than it saves.

use wide::{f32x4, f64x4, u32x4};

use super::{Measures, Outcome, World, payout, reward_stream, threshold};
use crate::lanes::{LANES, runs_of, widen};
use crate::seed::{Generator, Seed};

/// One arm in the runs of a group.
#[derive(Clone)]
struct Row {
    pulls: f32x4,
    wins: f32x4,
    /// Each run's stream, at its next reward.
    luck: [Generator; LANES],
    threshold: u64,
}

#[derive(Clone)]
pub struct Bernoulli {
    best: f64,
    gaps: Vec<f64>,
    rows: Vec<Row>,
    t: u32,
}

impl Bernoulli {
    pub fn new(means: &[f64], groups: usize, seed: Seed, first_run: u32) -> Bernoulli {
        let mut rows = Vec::with_capacity(groups * means.len());
        for group in 0..groups {
            for (arm, &mean) in means.iter().enumerate() {
                let luck = runs_of(first_run, group).map(|run| reward_stream(seed, run, arm));
                rows.push(Row { pulls: f32x4::ZERO, wins: f32x4::ZERO, luck, threshold: threshold(mean) });
            }
        }
        let best = means.iter().copied().fold(0.0, f64::max);
        Bernoulli { best, gaps: means.iter().map(|mean| best - mean).collect(), rows, t: 0 }
    }
}

impl World for Bernoulli {
    fn pull(&mut self, choices: &[u32x4], outcomes: &mut [Outcome]) {
        self.t += 1;
        let rows = self.rows.as_mut_slice();
        for (chosen, outcome) in choices.iter().zip(outcomes) {
            outcome.row = *chosen;
            for lane in 0..LANES {
                let row = &mut rows[chosen.as_array()[lane] as usize];
                let reward = payout(row.luck[lane].bits(), row.threshold);
                let (pulls, wins) = (row.pulls.as_array()[lane] + 1.0, row.wins.as_array()[lane] + reward);
                (row.pulls.as_mut_array()[lane], row.wins.as_mut_array()[lane]) = (pulls, wins);
                outcome.reward.as_mut_array()[lane] = reward;
                outcome.pulls.as_mut_array()[lane] = pulls;
                outcome.wins.as_mut_array()[lane] = wins;
            }
        }
    }

    fn measure(&self, latest: &[Outcome], measures: &mut [Measures]) {
        let (ideal, mut place) = (self.best * f64::from(self.t), u32x4::ZERO);
        for ((rows, latest), measures) in self.rows.chunks_exact(self.gaps.len()).zip(latest).zip(measures) {
            let (mut regret, mut wins, mut optimal) = (f64x4::ZERO, f32x4::ZERO, u32x4::ZERO);
            for (row, &gap) in rows.iter().zip(&self.gaps) {
                wins += row.wins;
                if gap == 0.0 {
                    optimal |= latest.row.simd_eq(place);
                } else {
                    regret += widen(row.pulls) * gap;
                }
                place += u32x4::ONE;
            }
            let wins = widen(wins);
            *measures = Measures { regret, observed_regret: ideal - wins, wins, optimal };
        }
    }
}
