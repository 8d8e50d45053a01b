//! One arm's rewards, and two estimates of its mean.

use super::MOST_REWARDS;
use bandit_kit::view::Block;
use bandit_kit::{
    Context, Figure, Input, Outcome, Play, Problem, Range, Settings, Sheet, Value, object, problem,
};

/// Things as they stand after a reward; at 0, before any.
#[derive(Clone, Copy)]
pub struct Moment {
    pub truth: f64,
    pub reward: f64,
    pub sample_mean: f64,
    pub stepped: f64,
}

pub struct Model {
    /// As far as the reader has ever gone; `seek` may be further back.
    moments: Vec<Moment>,
    pub n: usize,
}

pub fn create(settings: &Settings, play: &Play) -> Result<Box<dyn Figure>, Problem> {
    let start = settings.number("start");
    let first =
        Moment { truth: settings.number("mean"), reward: f64::NAN, sample_mean: start, stepped: start };
    let mut model = Model { moments: vec![first], n: 0 };
    let furthest = play.count(0, MOST_REWARDS)?.unwrap_or(settings.numbers("rewards").len());
    model.go_to(furthest, settings);
    model.n = play.count(1, furthest)?.unwrap_or(furthest);
    Ok(Box::new(model))
}

/// The weight of reward `i` of `n` in the estimate with a constant step; that of Q₀ at 0.
pub fn stepped_weight(i: usize, n: usize, alpha: f64) -> f64 {
    libm::pow(1.0 - alpha, (n - i) as f64) * if i == 0 { 1.0 } else { alpha }
}

/// The same in the sample mean, whose first step of 1 wipes Q₀ out.
pub fn sample_weight(i: usize, n: usize) -> f64 {
    match (i, n) {
        (0, 0) => 1.0,
        (0, _) => 0.0,
        _ => 1.0 / n as f64,
    }
}

impl Model {
    pub fn moments(&self) -> &[Moment] {
        &self.moments[..=self.n]
    }

    pub fn furthest(&self) -> usize {
        self.moments.len() - 1
    }

    pub fn has_room(&self, rewards: usize) -> bool {
        self.n + rewards <= MOST_REWARDS
    }

    fn go_to(&mut self, n: usize, settings: &Settings) {
        let (seed, given, motion) = (settings.seed(), settings.numbers("rewards"), settings.text("motion"));
        let (alpha, period) = (settings.number("alpha"), settings.count("period") as usize);
        let (jumps, drifts) = (motion == "jumps", motion == "drifts");
        self.moments.reserve((n + 1).saturating_sub(self.moments.len()));
        for count in self.moments.len()..n + 1 {
            let (before, mut rng) = (self.moments[count - 1], seed.derive(count as u64).rng());
            let (luck, wander) = (rng.uniform(), rng.uniform() - 0.5);
            let truth = if jumps && count > 1 && (count - 1) % period == 0 {
                (before.truth + 0.5) % 1.0
            } else if drifts {
                // A random walk, reflected at 0 and 1.
                1.0 - (1.0 - (before.truth + 0.08 * wander).abs()).abs()
            } else {
                before.truth
            };
            let reward = given.get(count - 1).copied().unwrap_or(f64::from(u8::from(luck < truth)));
            let toward = |estimate: f64, step: f64| estimate + step * (reward - estimate);
            let (sample_mean, stepped) =
                (toward(before.sample_mean, 1.0 / count as f64), toward(before.stepped, alpha));
            self.moments.push(Moment { truth, reward, sample_mean, stepped });
        }
        self.n = n;
    }

    fn record(&self, i: usize, alpha: f64) -> Value {
        let moment = self.moments[i];
        object! {
            n: i,
            reward: moment.reward,
            trueMean: moment.truth,
            sampleMean: moment.sample_mean,
            stepped: moment.stepped,
            sampleWeight: sample_weight(i, self.n),
            steppedWeight: stepped_weight(i, self.n, alpha),
        }
    }
}

impl Figure for Model {
    fn act(&mut self, action: &str, input: Input, settings: &Settings) -> Result<Outcome, Problem> {
        match action {
            "step" if !self.has_room(input.times()?) => return Err(problem!("estimate.full", made = self.n)),
            "step" => self.go_to(self.n + input.times()?, settings),
            "seek" => self.n = input.number(Range::whole(0.0, self.furthest() as f64))? as usize,
            "new" => return Ok(Outcome::Reseed(&[])),
            _ => return Ok(Outcome::Restart(&[])),
        }
        Ok(Outcome::Done)
    }

    fn play(&self) -> Play {
        Play { moves: Vec::new(), numbers: vec![self.furthest() as f64, self.n as f64] }
    }

    fn keeps_play(&self, old: &Settings, new: &Settings) -> bool {
        !old.differs(new, &["seed", "rewards"])
    }

    fn state(&self, settings: &Settings) -> Value {
        let (now, alpha) = (self.moments[self.n], settings.number("alpha"));
        object! {
            n: self.n,
            reward: now.reward,
            trueMean: now.truth,
            sampleMean: now.sample_mean,
            stepped: now.stepped,
            alpha: alpha,
            startWeight: stepped_weight(0, self.n, alpha),
        }
    }

    fn sheet(&self, settings: &Settings) -> Sheet<'_> {
        let alpha = settings.number("alpha");
        Sheet::of_records(self.n + 1, Box::new(move |i| self.record(i, alpha)))
    }

    fn view(&self, context: &Context) -> Vec<Block> {
        super::view::blocks(self, context)
    }
}
