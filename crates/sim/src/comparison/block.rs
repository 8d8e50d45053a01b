//! One method playing one block of runs to the horizon: the unit of work that can be done anywhere.

use wide::{f32x4, f64x4, u32x4};

use super::Spec;
use super::results::Results;
use crate::formula::Fault;
use crate::lanes::{LANES, widen};
use crate::method::Method;
use crate::player::Player;
use crate::world::{self, Distribution, Measures, Outcome, World};

/// The first block is this small, so that every method has a coarse curve within a frame.
const FIRST_RUNS: u32 = 8;

/// Where the blocks begin, and the last one ends. More runs in a block share each step's overhead; fewer
/// finish sooner, and keep their rows in the processor's nearest cache.
pub fn bounds(spec: &Spec) -> Vec<u32> {
    let groups = ((1 << 20) / spec.horizon).min(128 / spec.arms.len() as u32);
    let full = groups.clamp(4, 24) * LANES as u32;
    let mut bounds = vec![0];
    let mut end = if spec.runs > 2 * FIRST_RUNS { FIRST_RUNS } else { full };
    while end < spec.runs {
        bounds.push(end);
        end += full;
    }
    bounds.extend((spec.runs > 0).then_some(spec.runs));
    bounds
}

#[derive(Clone)]
pub struct Block {
    /// Up to the latest of the times reached so far.
    pub results: Results,
    player: Player,
    world: Box<dyn World>,
    t: u32,
    outcomes: Vec<Outcome>,
    measures: Vec<Measures>,
    /// Whether every reward is 0 or 1.
    pays_flags: bool,
    /// Twice each run's pulls of a best arm, by the trapezoid rule over the measured pulls.
    optimal_pulls: Vec<u32x4>,
    /// A time just before the last tenth of the run, and the outcomes then.
    before_end: Option<(u32, Vec<Outcome>)>,
}

impl Block {
    pub fn new(spec: &Spec, method: &Method, first_run: u32, runs: u32, times: usize) -> Block {
        let groups = (runs as usize).div_ceil(LANES);
        Block {
            results: Results::new(runs, times),
            player: Player::new(method, &spec.arms, groups, spec.seed, first_run),
            world: world::of_groups(&spec.arms, spec.seed, first_run, groups),
            t: 0,
            outcomes: vec![Outcome::default(); groups],
            measures: vec![Measures::default(); groups],
            pays_flags: spec.arms.distribution() == Distribution::Bernoulli,
            optimal_pulls: vec![u32x4::ZERO; groups],
            before_end: None,
        }
    }

    /// Plays about `pulls` pulls, stopping early at the next of `times`. Returns how many it played.
    pub fn advance(&mut self, pulls: u64, times: &[u32]) -> u64 {
        let (runs, next) = (u64::from(self.results.runs()), times[self.results.len()]);
        let steps = pulls.div_ceil(runs).min((next - self.t).into());
        for _ in 0..steps {
            self.player.choose(self.t);
            self.world.pull(&self.player.choices, &mut self.outcomes);
            self.player.observe(&self.outcomes);
            self.t += 1;
        }
        if self.t == next {
            self.measure(times);
        }
        steps * runs
    }

    pub fn take_fault(&mut self) -> Option<Fault> {
        self.player.policy.take_fault(self.results.runs() as usize)
    }

    fn measure(&mut self, times: &[u32]) {
        let horizon = times[times.len() - 1];
        self.world.measure(&self.outcomes, &mut self.measures);
        let before = self.results.len().checked_sub(1).map_or(0, |at| times[at]);
        let after = times.get(self.results.len() + 1).map_or(horizon + 1, |&next| next);
        for (pulls, measures) in self.optimal_pulls.iter_mut().zip(&self.measures) {
            *pulls += measures.optimal & u32x4::splat(after - before);
        }
        let [regret, observed_regret, reward, optimal] = &mut self.results.moments;
        regret.push(&self.measures, |group| group.regret);
        observed_regret.push(&self.measures, |group| group.observed_regret);
        optimal.push_flags(&self.measures, |group| group.optimal);
        if self.pays_flags {
            reward.push_flags(&self.outcomes, |group| group.reward.simd_gt(f32x4::ZERO).to_bits());
        } else {
            reward.push(&self.outcomes, |group| widen(group.reward));
        }
        let Some(&next) = times.get(self.results.len()) else { return self.finish(horizon.into()) };
        let end_begins = (horizon + 1).saturating_sub((horizon / 10).max(10));
        if (self.t..next).contains(&end_begins) {
            self.before_end = Some((self.t, self.outcomes.clone()));
        }
    }

    fn finish(&mut self, horizon: f64) {
        let (runs, averages) = (self.results.runs() as usize, &mut self.results.averages);
        averages.push(&self.measures, |group| group.wins / horizon);
        averages.push(&self.optimal_pulls, |twice| {
            f64x4::from_array(twice.to_array().map(f64::from)) / (2.0 * horizon)
        });
        self.results.finals =
            (0..runs).map(|run| self.measures[run / LANES].regret.as_array()[run % LANES]).collect();
        self.results.locked = (0..runs).map(|run| self.is_locked(run)).collect();
    }

    /// Whether the latest pull was of a worse arm, which took every pull of the run's end.
    fn is_locked(&self, run: usize) -> bool {
        let (group, lane) = (run / LANES, run % LANES);
        let read = |outcome: &Outcome| (outcome.row.as_array()[lane], outcome.pulls.as_array()[lane] as u32);
        let stayed = self.before_end.as_ref().is_some_and(|(t, outcomes)| {
            let (row, pulls) = read(&outcomes[group]);
            read(&self.outcomes[group]) == (row, pulls + (self.t - t))
        });
        stayed && self.measures[group].optimal.as_array()[lane] == 0
    }
}
