//! Policies: each turns what it has seen into a score per arm, for a whole batch of runs at once.
//! A policy never sees true means, and never picks an arm itself.

mod bayes_ucb;
mod decaying_epsilon;
mod discounted_thompson;
mod discounted_ucb;
mod epsilon_greedy;
mod exp3;
mod explore_then_commit;
mod exponential_epsilon;
pub mod formula;
mod gradient;
mod greedy;
mod kl_ucb;
mod linear_epsilon;
mod moss;
mod optimistic;
mod random;
mod shared;
mod sliding_window_ucb;
mod softmax;
mod successive_elimination;
mod thompson;
mod ucb;
mod ucb1;
mod ucb1_tuned;

use dyn_clone::DynClone;
pub use shared::sampling::draw_normals;
use wide::f32x4;

use crate::formula::Fault;
use crate::luck::Dice;
use crate::method::Kind;
use crate::world::{Outcome, Tally};

/// Every kind of method.
pub static KINDS: &[&Kind] = &[
    &greedy::KIND,
    &epsilon_greedy::KIND,
    &decaying_epsilon::KIND,
    &ucb1::KIND,
    &thompson::KIND,
    &random::KIND,
    &exponential_epsilon::KIND,
    &linear_epsilon::KIND,
    &optimistic::KIND,
    &ucb::KIND,
    &kl_ucb::KIND,
    &explore_then_commit::KIND,
    &softmax::KIND,
    &gradient::KIND,
    &ucb1_tuned::KIND,
    &moss::KIND,
    &bayes_ucb::KIND,
    &exp3::KIND,
    &sliding_window_ucb::KIND,
    &discounted_ucb::KIND,
    &discounted_thompson::KIND,
    &successive_elimination::KIND,
    &formula::KIND,
];

/// A belief about an arm's mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Posterior {
    /// With these α and β.
    Beta(f64, f64),
    /// With this mean and standard deviation.
    Normal(f64, f64),
}

/// What a method makes of one arm. The number that it ranks is given exactly as it was ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    /// The estimate of the arm's mean; before its first pull 0, or an optimistic start.
    pub estimate: f64,
    /// The n of the method's rule: the arm's pulls, less what the method has forgotten.
    pub pulls: f64,
    /// The t of the method's rule.
    pub clock: f64,
    /// What is added to the estimate for being unsure; infinite before the first pull.
    pub bonus: Option<f64>,
    /// The estimate plus the bonus, or the value of a quantile or a formula.
    pub index: Option<f64>,
    /// This round's draw from the posterior.
    pub theta: Option<f64>,
    /// What the draw or the quantile is taken from.
    pub posterior: Option<Posterior>,
    /// The chance of being pulled next, where the rule states one.
    pub chance: Option<f64>,
    /// For methods that pull in proportion to exponentials, the arm's exponent.
    pub preference: Option<f64>,
    /// Half the width of a confidence interval about the estimate.
    pub radius: Option<f64>,
    /// Whether the method has given the arm up for good.
    pub eliminated: bool,
}

/// A method's state in every run of a batch. Outcomes and dice come one per group.
pub trait Policy: DynClone + Send {
    /// Takes in one pull per run.
    fn learn(&mut self, outcomes: &[Outcome]);

    /// A history first arrives as one outcome per arm. A policy that depends on the order of rewards
    /// then sets itself right here.
    fn resume(&mut self, _history: &[Tally]) {}

    /// While frozen, it learns of pulls that were all made with the chances it has now, and keeps those.
    fn freeze(&mut self, _frozen: bool) {}

    /// A score for every row after `t` pulls, never NaN. Asking again must give the same.
    fn scores(&mut self, t: u32, dice: &[Dice]) -> &[f32x4];

    /// The chance of ignoring the scores and pulling a random arm.
    fn epsilon(&self, _t: u32) -> Option<f64> {
        None
    }

    /// Fills in the numbers behind the latest score of an arm in the first run. `score` arrives
    /// with the sample mean, the arm's pulls and t.
    fn explain(&self, arm: usize, score: &mut Score);

    /// The earliest score in the first `runs` runs that was not a number, since this was last asked.
    fn take_fault(&mut self, _runs: usize) -> Option<Fault> {
        None
    }
}

dyn_clone::clone_trait_object!(Policy);
