//! The arms: what they pay, and the regret of pulling them. A world knows nothing of policies.

mod arms;
mod bernoulli;
mod general;
mod run;

use dyn_clone::DynClone;
use wide::{f32x4, f64x4, u32x4};

use crate::lanes::LANES;
use crate::luck::Purpose;
use crate::seed::{Generator, Seed};
pub use arms::{Arms, Distribution};
pub use general::General;

/// These arms in `groups` groups of runs, unpulled.
pub fn of_groups(arms: &Arms, seed: Seed, first_run: u32, groups: usize) -> Box<dyn World> {
    match (arms.distribution(), arms.fixed_means()) {
        (Distribution::Bernoulli, Some(means)) => {
            Box::new(bernoulli::Bernoulli::new(means, groups, seed, first_run))
        }
        _ => Box::new(General::new(arms, seed, first_run, groups * LANES)),
    }
}

/// The stream whose k-th word decides the k-th reward of an arm in a run.
fn reward_stream(seed: Seed, run: u32, arm: usize) -> Generator {
    seed.derive(Purpose::Rewards as u64).derive(run.into()).derive(arm as u64).rng()
}

/// A Bernoulli mean in the form that [`payout`] takes.
fn threshold(mean: f64) -> u64 {
    (mean * (1_u64 << 63) as f64) as u64
}

/// 1 if the top 63 bits of a random word are below the threshold, else 0.
#[inline(always)]
fn payout(word: u64, threshold: u64) -> f32 {
    // A mask, because a branch on a coin flip cannot be predicted.
    let paid = ((word >> 1).wrapping_sub(threshold) as i64 >> 63) as u32;
    f32::from_bits(paid & 1_f32.to_bits())
}

/// One arm's record.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// How often the arm was pulled.
    pub pulls: u32,
    /// The sum of its rewards.
    pub wins: f64,
}

/// One pull in each run of a group. The arm's `pulls` and `wins` include it.
#[derive(Clone, Copy, Default)]
pub struct Outcome {
    pub row: u32x4,
    pub reward: f32x4,
    pub pulls: f32x4,
    pub wins: f32x4,
}

/// How the runs of a group stand.
#[derive(Clone, Copy, Default)]
pub struct Measures {
    pub regret: f64x4,
    pub observed_regret: f64x4,
    /// The sum of the rewards.
    pub wins: f64x4,
    /// A mask of the runs whose latest pull was of a best arm.
    pub optimal: u32x4,
}

/// A kind of arms, in every run of a batch. Slices hold one item per group.
pub trait World: DynClone + Send {
    /// Pulls the chosen row in each run.
    fn pull(&mut self, choices: &[u32x4], outcomes: &mut [Outcome]);

    /// Measures every run, given the outcomes of the latest pull.
    fn measure(&self, latest: &[Outcome], measures: &mut [Measures]);
}

dyn_clone::clone_trait_object!(World);
