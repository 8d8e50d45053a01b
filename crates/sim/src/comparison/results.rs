//! What is kept of some runs of one method, and the curve that is made of it.

use super::moments::Moments;

/// One method's results at each of [`times`](super::Comparison::times). The vectors are empty until a run
/// has finished. Each `_se` is the standard error of the mean before it, and NaN with one run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curve {
    /// The runs finished so far.
    pub runs: u32,
    /// Their mean pseudo-regret, against the best arm at the time of each pull.
    pub regret: Vec<f64>,
    /// Its standard error.
    pub regret_se: Vec<f64>,
    /// The same, with observed rewards in place of the pulled arms' means.
    pub observed_regret: Vec<f64>,
    /// Its standard error.
    pub observed_regret_se: Vec<f64>,
    /// The mean reward of that very pull.
    pub reward: Vec<f64>,
    /// Its standard error.
    pub reward_se: Vec<f64>,
    /// The share of runs in which that pull was of a best arm.
    pub optimal: Vec<f64>,
    /// Its standard error.
    pub optimal_se: Vec<f64>,
    /// The mean reward over all of a run's pulls, and its standard error.
    pub average_reward: Option<[f64; 2]>,
    /// The same for the share of pulls of a best arm, interpolated between the measured pulls.
    pub average_optimal: Option<[f64; 2]>,
    /// Each run's final pseudo-regret.
    pub finals: Vec<f64>,
    /// Whether each run ended locked on a worse arm: it pulled no other in its last tenth, and its last
    /// ten pulls at least.
    pub locked: Vec<bool>,
}

#[derive(Clone, Default)]
pub struct Results {
    /// Of regret, observed regret, reward and optimal pulls.
    pub moments: [Moments; 4],
    /// Of a whole run's reward and optimal pulls, per pull.
    pub averages: Moments,
    pub finals: Vec<f64>,
    pub locked: Vec<bool>,
}

impl Results {
    /// With room for this many times.
    pub fn new(runs: u32, times: usize) -> Results {
        let moments = std::array::from_fn(|_| Moments::new(runs, times));
        Results { moments, averages: Moments::new(runs, 2), ..Results::default() }
    }

    pub fn runs(&self) -> u32 {
        self.moments[0].runs
    }

    /// How many times have been measured.
    pub fn len(&self) -> usize {
        self.moments[0].len()
    }

    /// Takes in the runs that come next.
    pub fn merge(&mut self, other: &Results) {
        self.moments.iter_mut().zip(&other.moments).for_each(|(own, other)| own.merge(other));
        self.averages.merge(&other.averages);
        self.finals.extend_from_slice(&other.finals);
        self.locked.extend_from_slice(&other.locked);
    }

    /// Finished runs as plain numbers, which can cross to another thread.
    pub fn to_numbers(&self) -> Vec<f64> {
        let mut numbers = self.finals.clone();
        numbers.extend(self.locked.iter().map(|&locked| f64::from(locked)));
        for moments in self.moments.iter().chain([&self.averages]) {
            numbers.extend_from_slice(moments.points.as_flattened());
        }
        numbers
    }

    pub fn from_numbers(numbers: &[f64], runs: u32, times: usize) -> Results {
        let (finals, rest) = numbers.split_at(runs as usize);
        let (locked, rest) = rest.split_at(runs as usize);
        let mut results = Results::new(runs, 0);
        let (curves, averages) = rest.as_chunks().0.split_at(results.moments.len() * times);
        for (moments, points) in results.moments.iter_mut().zip(curves.chunks(times)) {
            moments.points = points.to_vec();
        }
        results.averages.points = averages.to_vec();
        results.finals = finals.to_vec();
        results.locked = locked.iter().map(|&locked| locked == 1.0).collect();
        results
    }

    pub fn curve(&self) -> Curve {
        let [regret, observed_regret, reward, optimal] = &self.moments;
        let average = |at: usize| Some([*self.averages.means().get(at)?, self.averages.errors()[at]]);
        Curve {
            average_reward: average(0),
            average_optimal: average(1),
            runs: self.runs(),
            regret: regret.means(),
            regret_se: regret.errors(),
            observed_regret: observed_regret.means(),
            observed_regret_se: observed_regret.errors(),
            reward: reward.means(),
            reward_se: reward.errors(),
            optimal: optimal.means(),
            optimal_se: optimal.errors(),
            finals: self.finals.clone(),
            locked: self.locked.clone(),
        }
    }
}
