//! The posteriors, and the tally of whose draw was the largest.

use super::MOST_ARMS;
use bandit_kit::view::Block;
use bandit_kit::{
    Context, Figure, Input, Outcome, Pace, Play, Problem, Range, Settings, Sheet, Value, object, problem,
};
use bandit_sim::{Seed, beta, exact};

pub struct Model {
    pub successes: Vec<f64>,
    pub failures: Vec<f64>,
    prior: Vec<f64>,
    pub shapes: Vec<(f64, f64)>,
    pub p_best: Vec<f64>,
    /// Where each posterior has all but a sliver of its mass.
    pub supports: Vec<[f64; 2]>,
    pub seed: Seed,
    /// The arm picked in each round.
    pub picks: Vec<u8>,
    pub picked: Vec<usize>,
    /// The last round's draws; empty before the first.
    pub thetas: Vec<f64>,
}

pub fn create(settings: &Settings, play: &Play) -> Result<Box<dyn Figure>, Problem> {
    let arms =
        settings.arm_count(&["successes", "failures"].map(|name| (name, settings.numbers(name).len())))?;
    // A list left out has its default for two arms, and is all zeros for more.
    let counts = |name| {
        Some(settings.numbers(name).to_vec()).filter(|list| list.len() == arms).unwrap_or(vec![0.0; arms])
    };
    let (successes, failures, prior) =
        (counts("successes"), counts("failures"), settings.numbers("prior").to_vec());
    let shapes: Vec<_> =
        successes.iter().zip(&failures).map(|(wins, losses)| (prior[0] + wins, prior[1] + losses)).collect();

    let (picks, thetas) = (play.moves_below(arms)?.to_vec(), play.numbers.clone());
    if thetas.len() != if picks.is_empty() { 0 } else { arms }
        || !thetas.iter().all(|theta| (0.0..=1.0).contains(theta))
    {
        return Err(Play::damaged());
    }
    let mut picked = vec![0; arms];
    picks.iter().for_each(|&arm| picked[usize::from(arm)] += 1);
    let supports =
        shapes.iter().map(|&(a, b)| [1e-5, 1.0 - 1e-5].map(|p| exact::beta_quantile(a, b, p))).collect();
    let (p_best, seed) = (exact::p_best(&shapes), settings.seed());
    Ok(Box::new(Model { successes, failures, prior, shapes, p_best, supports, seed, picks, picked, thetas }))
}

impl Model {
    pub fn last(&self) -> Option<usize> {
        self.picks.last().map(|&arm| arm.into())
    }

    /// The rounds left before the limit.
    fn room(&self) -> usize {
        Range::MOST as usize - self.picks.len()
    }

    pub fn can_sample(&self, times: usize) -> bool {
        times <= self.room()
    }

    pub fn can_grow(&self) -> bool {
        self.tenfold().iter().flatten().all(|&count| count <= Range::MOST)
    }

    /// The successes and failures that make every α and β ten times as large, under the same prior.
    fn tenfold(&self) -> [Vec<f64>; 2] {
        let grown =
            |counts: &[f64], prior: f64| counts.iter().map(|count| 10.0 * count + 9.0 * prior).collect();
        [grown(&self.successes, self.prior[0]), grown(&self.failures, self.prior[1])]
    }

    fn sample(&mut self, times: usize) {
        let first = self.picks.len() as u32;
        for arm in beta::winners(&self.shapes, self.seed, first..first + times as u32) {
            self.picks.push(arm as u8);
            self.picked[arm] += 1;
        }
        self.thetas = beta::draw(&self.shapes, self.seed, self.picks.len() as u32 - 1);
    }

    fn arm_records(&self) -> Vec<Value> {
        let record = |(arm, &(alpha, beta)): (usize, &(f64, f64))| {
            object! {
                arm: arm + 1,
                alpha: alpha,
                beta: beta,
                mean: alpha / (alpha + beta),
                pBest: self.p_best[arm],
                theta: self.thetas.get(arm).copied(),
                picked: self.picked[arm],
            }
        };
        self.shapes.iter().enumerate().map(record).collect()
    }
}

impl Figure for Model {
    fn act(&mut self, action: &str, input: Input, _: &Settings) -> Result<Outcome, Problem> {
        let arms = self.shapes.len();
        let (mut successes, mut failures) = (self.successes.clone(), self.failures.clone());
        match action {
            "sample" => {
                let times = input.times()?;
                if !self.can_sample(times) {
                    return Err(problem!("beta.full", made = self.picks.len()));
                }
                self.sample(times);
                return Ok(Outcome::Done);
            }
            "more-data" if !self.can_grow() => return Err(problem!("beta.too-much")),
            "more-data" => [successes, failures] = self.tenfold(),
            "success" => successes[input.arm(arms)?] += 1.0,
            "failure" => failures[input.arm(arms)?] += 1.0,
            "add-arm" if arms < MOST_ARMS => {
                [&mut successes, &mut failures].into_iter().for_each(|list| list.push(0.0))
            }
            "remove-arm" if arms > 2 => {
                [&mut successes, &mut failures].into_iter().for_each(|list| list.truncate(arms - 1))
            }
            "add-arm" | "remove-arm" => return Err(problem!("beta.arms", most = MOST_ARMS)),
            _ => return Ok(Outcome::Restart(&["successes", "failures", "prior"])),
        }
        let lists = [("successes", successes), ("failures", failures)];
        Ok(Outcome::Set(lists.map(|(name, list)| (name, Outcome::list(&list))).to_vec()))
    }

    fn play(&self) -> Play {
        Play { moves: self.picks.clone(), numbers: self.thetas.clone() }
    }

    fn keeps_play(&self, old: &Settings, new: &Settings) -> bool {
        !old.differs(new, &["successes", "failures", "prior", "seed"])
    }

    fn pace(&self, action: &str, _: &Settings) -> Option<Pace> {
        (action == "sample").then(|| Pace { room: self.room(), slice: 40_000 / self.shapes.len() })
    }

    fn state(&self, _: &Settings) -> Value {
        object! { draws: self.picks.len(), last: self.last().map(|arm| arm + 1), arms: Value::List(self.arm_records()) }
    }

    fn sheet(&self, _: &Settings) -> Sheet<'_> {
        Sheet::from_records(self.arm_records())
    }

    fn view(&self, context: &Context) -> Vec<Block> {
        super::view::blocks(self, context)
    }
}
