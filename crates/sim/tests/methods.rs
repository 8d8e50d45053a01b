//! Every decision of every method, against its rule worked out in `f64` from the list of pulls.

mod common;
use bandit_sim::*;
use common::*;
use special::Beta;

const INF: f64 = f64::INFINITY;

/// A run so far, as (arm, reward), and the rules that need its order.
struct Rules {
    method: Method,
    arms: usize,
    gaussian: bool,
    pulls: Vec<(usize, f64)>,
    preferences: Vec<f64>,
    dropped: Vec<bool>,
}

impl Rules {
    fn arg(&self, at: usize) -> f64 {
        self.method.args()[at]
    }

    fn makes(&self, mistake: Mistake) -> bool {
        self.method.mistake() == Some(mistake)
    }

    /// Pulls and total reward, of one arm or of all.
    fn counts(&self, arm: Option<usize>) -> (f64, f64) {
        let (name, mut sums) = (self.method.kind().name, (0.0, 0.0));
        let gamma = if name.starts_with("discounted") { self.arg(0) } else { 1.0 };
        let window = if name.starts_with("sliding") { self.arg(0) as usize } else { usize::MAX };
        let mut weight = 1.0;
        for &(pulled, reward) in self.pulls.iter().rev().take(window) {
            if arm.is_none_or(|arm| arm == pulled) {
                sums = (sums.0 + weight, sums.1 + weight * reward);
            }
            weight *= gamma;
        }
        sums
    }

    fn estimate(&self, arm: usize) -> f64 {
        let rewards = self.pulls.iter().filter(|pull| pull.0 == arm).map(|pull| pull.1);
        let (n, wins) = self.counts(Some(arm));
        let (start, step) = match self.method.kind().name {
            "optimistic" => (self.arg(0), (!self.makes(Mistake::SampleMeans)).then(|| self.arg(1))),
            "explore-then-commit" if n >= self.arg(0) => {
                return rewards.take(self.arg(0) as usize).sum::<f64>() / self.arg(0);
            }
            _ => (0.0, self.method.step()),
        };
        match step {
            Some(step) => rewards.fold(start, |q, reward| q + step * (reward - q)),
            None if n > 0.0 => wins / n,
            None => start,
        }
    }

    fn index(&self, arm: usize) -> Option<f64> {
        let ((n, wins), t, mean) = (self.counts(Some(arm)), self.counts(None).0, self.estimate(arm));
        let ln = if self.makes(Mistake::Log10) { t.log10() } else { t.ln() };
        let index = match self.method.kind().name {
            "ucb1" | "sliding-window-ucb" | "discounted-ucb" | "formula" => mean + (2.0 * ln / n).sqrt(),
            "ucb" => mean + self.arg(0) * (ln / n).sqrt(),
            "ucb1-tuned" => {
                mean + (ln / n * (wins / n - mean * mean + (2.0 * ln / n).sqrt()).min(0.25)).sqrt()
            }
            "moss" => mean + ((t.max(self.arg(0)) / (self.arms as f64 * n)).ln().max(0.0) / n).sqrt(),
            "kl-ucb" => kl_index(mean, n, t),
            "bayes-ucb" => return Some(bayes_index(wins, n, t)),
            _ => return None,
        };
        Some(if n > 0.0 {
            index
        } else if self.makes(Mistake::NoFirstRound) {
            0.0
        } else {
            INF
        })
    }

    fn epsilon(&self) -> Option<f64> {
        let t = self.pulls.len() as f64;
        Some(match self.method.kind().name {
            "random" => 1.0,
            "epsilon-greedy" => self.arg(0),
            "decaying-epsilon" => (self.arg(0) / (t + 1.0)).min(1.0),
            "exponential-epsilon" => self.arg(0) * self.arg(1).powf(t),
            "linear-epsilon" => {
                (self.arg(0) - t * (self.arg(0) - self.arg(1)) / self.arg(2)).max(self.arg(1))
            }
            _ => return None,
        })
    }

    fn chance(&self, arm: usize) -> Option<f64> {
        let share = |weight: &dyn Fn(usize) -> f64| weight(arm) / (0..self.arms).map(weight).sum::<f64>();
        let preferred = share(&|arm| self.preferences[arm].exp());
        match self.method.kind().name {
            "softmax" => Some(share(&|arm| (self.estimate(arm) / self.arg(0)).exp())),
            "gradient" => Some(preferred),
            "exp3" => Some((1.0 - self.arg(0)) * preferred + self.arg(0) / self.arms as f64),
            _ => None,
        }
    }

    fn radius(&self, arm: usize) -> f64 {
        let (n, variance) = (self.counts(Some(arm)).0, if self.gaussian { 1.0 } else { 0.25 });
        if n > 0.0 {
            (2.0 * variance * (4.0 * self.arms as f64 * n * n / self.arg(0)).ln() / n).sqrt()
        } else {
            INF
        }
    }

    fn posterior(&self, arm: usize) -> Option<Posterior> {
        let (n, wins) = self.counts(Some(arm));
        let wins = if self.makes(Mistake::Swapped) { n - wins } else { wins };
        match self.method.kind().name {
            "thompson" | "discounted-thompson" if self.gaussian => {
                (n > 0.0).then(|| Posterior::Normal(wins / n, n.powf(-0.5)))
            }
            "thompson" => Some(Posterior::Beta(self.arg(0) + wins, self.arg(1) + n - wins)),
            "discounted-thompson" | "bayes-ucb" => Some(Posterior::Beta(1.0 + wins, 1.0 + n - wins)),
            _ => None,
        }
    }

    /// The number that is ranked.
    fn rank(&self, arm: usize, score: &Score) -> f64 {
        let n = self.counts(Some(arm)).0;
        match self.method.kind().name {
            "explore-then-commit" if n < self.arg(0) => 1e3 - n,
            "successive-elimination" if self.dropped[arm] => -INF,
            "successive-elimination" => -n,
            _ => score.theta.or(self.index(arm)).unwrap_or(self.estimate(arm)),
        }
    }

    fn pull(&mut self, pulled: usize, reward: f64) {
        let chances: Vec<f64> = (0..self.arms).filter_map(|arm| self.chance(arm)).collect();
        let (t, total) = self.counts(None);
        self.pulls.push((pulled, reward));
        match self.method.kind().name {
            "gradient" if t > 0.0 => (0..self.arms).for_each(|arm| {
                self.preferences[arm] +=
                    self.arg(0) * (reward - total / t) * (f64::from(arm == pulled) - chances[arm]);
            }),
            "exp3" => self.preferences[pulled] += self.arg(0) * reward / chances[pulled] / self.arms as f64,
            "successive-elimination" => {
                let remaining = (0..self.arms).filter(|&arm| !self.dropped[arm]);
                let floor = remaining.map(|arm| self.estimate(arm) - self.radius(arm)).fold(-INF, f64::max);
                (0..self.arms)
                    .for_each(|arm| self.dropped[arm] |= self.estimate(arm) + self.radius(arm) < floor);
            }
            _ => {}
        }
    }

    fn check(&self, decision: &Decision) {
        let agree = |what: &str, got: Option<f64>, want: Option<f64>, tolerance: f64| {
            let is_near = |(got, want): (f64, f64)| (got - want).abs() <= tolerance * want.abs().max(1.0);
            let place = (self.method.to_string(), self.pulls.len());
            assert!(
                got == want || got.zip(want).is_some_and(is_near),
                "{place:?}: {what} {got:?}, not {want:?}. A new method needs its rule in this file."
            );
        };
        agree("ε", decision.epsilon, self.epsilon(), 1e-12);
        let numbers = |posterior| match posterior {
            Some(Posterior::Beta(a, b) | Posterior::Normal(a, b)) => [Some(a), Some(b)],
            None => [None; 2],
        };
        for (arm, score) in decision.arms.iter().enumerate() {
            agree("estimate", Some(score.estimate), Some(self.estimate(arm)), 2e-6);
            agree("index", score.index, self.index(arm), 2e-6);
            if decision.epsilon.is_none() {
                agree("chance", score.chance, self.chance(arm), 2e-5);
            }
            for (got, want) in numbers(score.posterior).into_iter().zip(numbers(self.posterior(arm))) {
                agree("posterior", got, want, 1e-5);
            }
            agree("radius", score.radius, score.radius.map(|_| self.radius(arm)), 1e-6);
            assert_eq!(score.eliminated, self.dropped[arm]);
        }
        if !decision.explored && self.chance(0).is_none() {
            let ranks: Vec<f64> = (0..self.arms).map(|arm| self.rank(arm, &decision.arms[arm])).collect();
            agree("choice", Some(ranks[decision.arm]), ranks.iter().copied().reduce(f64::max), 2e-6);
            if self.makes(Mistake::FirstTie) {
                assert!(!ranks[..decision.arm].contains(&ranks[decision.arm]));
            }
        }
    }
}

fn largest(fits: impl Fn(f64) -> bool, from: f64) -> f64 {
    (1..45).fold(from, |x, bit| Some(x + 0.5_f64.powi(bit)).filter(|&x| x < 1.0 && fits(x)).unwrap_or(x))
}

fn kl_index(p: f64, n: f64, t: f64) -> f64 {
    let term = |p: f64, q: f64| if p > 0.0 { p * (p / q).ln() } else { 0.0 };
    largest(|q| n * (term(p, q) + term(1.0 - p, 1.0 - q)) <= t.ln(), p)
}

fn bayes_index(wins: f64, n: f64, t: f64) -> f64 {
    let (a, b) = (1.0 + wins, 1.0 + n - wins);
    largest(|x| (1.0 - x).inc_beta(b, a, b.ln_beta(a)) > 1.0 / (t + 1.0), 0.0)
}

const VARIANTS: &str = "greedy(step=0.3) epsilon-greedy(0.2,step=0.1) softmax(0.2,step=0.1) ucb(1,step=0.1) \
    linear-epsilon(1,0.1,100) moss(300) sliding-window-ucb(25) sliding-window-ucb(1) discounted-ucb(0.9) \
    discounted-thompson(0.9) thompson(0.5,2) explore-then-commit(3) successive-elimination(0.9) \
    ucb1(mistake=log10) ucb1(mistake=no-first-round) thompson(mistake=swapped) \
    optimistic(5,0.1,mistake=sample-means) greedy(mistake=first-tie) ucb1(mistake=first-tie)";

#[test]
fn decisions_follow_the_rules() {
    let worlds = [
        Arms::bernoulli(&[0.05, 0.8, 0.95]),
        Arms::bernoulli(&[0.0, 0.3, 0.31, 1.0, 0.5]),
        Arms::new(Distribution::Gaussian, &[-1.0, 0.5, 1.0]),
    ];
    for method in all_methods().into_iter().chain(VARIANTS.split(' ').map(method)) {
        for arms in worlds.iter().filter(|arms| method.suits(arms).is_ok()) {
            let (mut game, mut hand, count) =
                (Game::new(arms, &method, seed(2), &[]), seed(3).rng(), arms.len());
            let gaussian = arms.distribution() == Distribution::Gaussian;
            let (preferences, dropped) = (vec![0.0; count], vec![false; count]);
            let mut rules = Rules {
                method: method.clone(),
                arms: count,
                gaussian,
                pulls: Vec::new(),
                preferences,
                dropped,
            };
            for _ in 0..400 {
                let decision = game.decision();
                rules.check(&decision);
                let arm = if hand.below(10) == 0 { hand.below(count as u32) as usize } else { decision.arm };
                rules.pull(arm, game.pull(arm));
            }
            assert!(method.kind().name != "successive-elimination" || rules.dropped[0]);
        }
    }
}

#[test]
fn roots_hold_at_every_size() {
    let reference: serde_json::Value = serde_json::from_str(include_str!("reference/exact.json")).unwrap();
    for row in reference["klUcb"].as_array().unwrap() {
        let [mean, n, t, index] = ["mean", "n", "t", "index"].map(|key| row[key].as_f64().unwrap());
        let game = resumed("kl-ucb", 0, &[(n as u32, mean * n), ((t - n) as u32, 0.0)]);
        near(game.decision().arms[0].index.unwrap(), index, 1e-6);
    }
    let mut rng = seed(4).rng();
    for _ in 0..3000 {
        let history = [(); 3].map(|_| {
            let n = 1e6_f64.powf(rng.uniform()).floor();
            let few = ((n + 1.0).powf(rng.uniform()) - 1.0).floor();
            (n as u32, if rng.below(2) == 0 { few } else { n - few })
        });
        let t = history.iter().map(|arm| f64::from(arm.0)).sum();
        let [kl, bayes] = ["kl-ucb", "bayes-ucb"].map(|name| resumed(name, 0, &history).decision());
        for (arm, (n, wins)) in history.map(|(n, wins)| (f64::from(n), wins)).into_iter().enumerate() {
            near(kl.arms[arm].index.unwrap(), kl_index(wins / n, n, t), 1e-6);
            near(bayes.arms[arm].index.unwrap(), bayes_index(wins, n, t), 1e-6);
            assert!(
                bayes.arms[arm].index.unwrap() <= bayes.arms[bayes.arm].index.unwrap() + 1e-11,
                "{history:?}"
            );
        }
    }
}

#[test]
fn a_history_is_spread_evenly() {
    let history = [(300, 210.0), (100, 20.0), (0, 0.0)];
    let scores = |spelling| resumed(spelling, 0, &history).decision().arms;
    for (spelling, remembered) in [("sliding-window-ucb(40)", 40.0), ("discounted-ucb(0.9)", 10.0)] {
        for (score, (share, mean)) in scores(spelling).iter().zip([(0.75, 0.7), (0.25, 0.2), (0.0, 0.0)]) {
            near(score.pulls, share * remembered, 1e-5);
            near(score.estimate, mean, 1e-6);
        }
    }
    let optimistic = resumed("optimistic(5,0.5)", 0, &[(2, 1.0), (0, 0.0)]).decision().arms;
    assert_eq!([optimistic[0].estimate, optimistic[1].estimate], [1.625, 5.0]);
    for spelling in ["gradient", "exp3"] {
        assert!(scores(spelling)[0].chance > Some(0.9), "{spelling}");
    }
    assert!(scores("successive-elimination")[1].eliminated);
}

#[test]
fn gaussian_thompson_pulls_an_arm_as_often_as_it_is_best() {
    // The draws differ by N(½, ⅛ + ⅛), which is positive with probability Φ(1).
    let (arms, history) =
        (Arms::new(Distribution::Gaussian, &[0.0; 2]), [-4.0, -8.0].map(|wins| Tally { pulls: 8, wins }));
    let firsts = (0..40_000)
        .filter(|&label| Game::new(&arms, &method("thompson"), seed(label), &history).choose() == 0);
    as_often(firsts.count(), 40_000, 0.841_345);
}

#[test]
fn gaussian_arms_refuse_methods_for_wins_and_losses() {
    let arms = Arms::random(Distribution::Gaussian, 3);
    let refused: Vec<_> =
        all_methods().iter().filter(|method| method.suits(&arms).is_err()).map(Method::to_string).collect();
    assert_eq!(refused, ["kl-ucb", "ucb1-tuned", "bayes-ucb", "exp3(0.1)", "thompson(0.5,0.5)"]);
}

#[test]
fn log10_halves_the_regret() {
    let methods = ["ucb1", "ucb1(mistake=log10)"].map(method).to_vec();
    for (curve, want) in
        finished(Spec { methods, runs: 2000, ..Spec::default() }).curves().iter().zip([106.0, 52.0])
    {
        near(*curve.regret.last().unwrap(), want, 0.5 + 4.0 * curve.regret_se.last().unwrap());
    }
}
