//! One experiment, played by hand or by Thompson sampling, and the study of many.

use super::many::Many;
use super::one;
use bandit_kit::view::Block;
use bandit_kit::{
    Context, Figure, Input, Outcome, Play, Problem, Settings, Sheet, Track, Value, object, problem,
};
use bandit_sim::ab::{BANDIT, Experiments, SPLIT, z};
use bandit_sim::{Seed, Tally};

const ORDER_STREAM: u64 = 1;

pub struct Model {
    /// Of A and B. The seed decides which has which.
    pub rates: [f64; 2],
    pub visitors: usize,
    seed: Seed,
    experiment: Experiments,
    /// The variants that the bandit showed.
    pub track: Track,
    /// The visitors that `experiment` has served.
    pub t: usize,
    /// Whether the latest visitor bought, by design.
    pub bought: [bool; 2],
    /// Thompson's next choice, and the draws behind it.
    pub next: (usize, [f64; 2]),
    many: Option<Many>,
}

pub fn create(settings: &Settings, play: &Play) -> Result<Box<dyn Figure>, Problem> {
    let (given, seed, visitors) = (settings.numbers("rates"), settings.seed(), settings.count("visitors"));
    let ranked = [given[0].min(given[1]), given[0].max(given[1])];
    let mut rates = ranked;
    seed.derive(ORDER_STREAM).rng().shuffle(&mut rates);
    let mut model = Model {
        rates,
        visitors: visitors as usize,
        seed,
        experiment: Experiments::new(rates, seed, 0, 1),
        track: Track::read(play, &[2], visitors as usize)?,
        t: 0,
        bought: [false; 2],
        next: (0, [0.0; 2]),
        many: (settings.text("mode") == "many").then(|| Many::new(ranked, settings)),
    };
    model.catch_up();
    Ok(Box::new(model))
}

impl Model {
    /// By design, then by variant.
    pub fn tallies(&self) -> &[[Tally; 2]; 2] {
        self.experiment.tallies(0)
    }

    /// The variant that the bandit showed to a visitor, counted from 0.
    pub fn shown(&self, visitor: usize) -> usize {
        self.track.get(visitor).map_or(0, |made| made[0].into())
    }

    pub fn last(&self) -> Option<usize> {
        Some(self.shown(self.t.checked_sub(1)?))
    }

    /// The variant with the lower rate, once revealed, if there is one.
    pub fn worse(&self) -> Option<usize> {
        (self.track.revealed && self.rates[0] != self.rates[1])
            .then_some((self.rates[1] < self.rates[0]).into())
    }

    /// Brings the experiment to the track's present.
    fn catch_up(&mut self) {
        let t = self.track.now;
        if t < self.t {
            (self.experiment, self.t) = (Experiments::new(self.rates, self.seed, 0, 1), 0);
        }
        for visitor in self.t..t {
            self.bought = self.experiment.serve(Some(self.shown(visitor)));
        }
        (self.t, self.next) = (t, self.experiment.decide());
    }

    fn serve(&mut self, times: usize, by_hand: Option<usize>) -> Result<(), Problem> {
        self.track.admit(times)?;
        for _ in 0..times {
            self.track.record(&[by_hand.unwrap_or(self.next.0) as u8]);
            self.catch_up();
        }
        Ok(())
    }

    fn variant(&self, variant: usize) -> Value {
        let (split, bandit) = (self.tallies()[SPLIT][variant], self.tallies()[BANDIT][variant]);
        object! {
            arm: variant + 1,
            pulls: bandit.pulls,
            wins: bandit.wins,
            mean: bandit.wins / f64::from(bandit.pulls),
            theta: (self.track.left() > 0).then_some(self.next.1[variant]),
            splitPulls: split.pulls,
            splitWins: split.wins,
            splitMean: split.wins / f64::from(split.pulls),
            trueMean: self.track.revealed.then_some(self.rates[variant]),
        }
    }

    fn design(&self, design: usize) -> Value {
        let variants = &self.tallies()[design];
        object! {
            sales: variants[0].wins + variants[1].wins,
            z: z(variants),
            wasted: self.worse().map(|worse| variants[worse].pulls),
        }
    }
}

impl Figure for Model {
    fn act(&mut self, action: &str, input: Input, _: &Settings) -> Result<Outcome, Problem> {
        match action {
            "show" => {
                let variant = match input.0 {
                    "A" | "a" => 0,
                    "B" | "b" => 1,
                    _ => input.arm(2)?,
                };
                self.serve(1, Some(variant))?;
            }
            "step" => self.serve(input.times()?, None)?,
            "seek" => {
                self.track.act(action, input)?;
                self.catch_up();
            }
            _ => return self.track.act(action, input),
        }
        Ok(Outcome::Done)
    }

    fn locked(&self, action: &str) -> Option<Problem> {
        (self.many.is_some() && matches!(action, "show" | "step" | "play")).then(|| problem!("problem.many"))
    }

    fn play(&self) -> Play {
        self.track.play(&[])
    }

    fn keeps_play(&self, old: &Settings, new: &Settings) -> bool {
        !old.differs(new, &["seed", "rates"]) && self.track.furthest() <= new.count("visitors") as usize
    }

    fn progress(&self) -> Option<f64> {
        self.many.as_ref()?.progress()
    }

    fn work(&mut self) {
        if let Some(many) = &mut self.many {
            many.work();
        }
    }

    fn state(&self, settings: &Settings) -> Value {
        object! {
            mode: settings.text("mode"),
            t: self.t,
            last: self.last().map(|variant| variant + 1),
            reward: self.last().map(|_| u32::from(self.bought[BANDIT])),
            next: (self.track.left() > 0).then_some(self.next.0 + 1),
            revealed: self.track.revealed,
            arms: Value::List(vec![self.variant(0), self.variant(1)]),
            split: self.design(SPLIT),
            bandit: self.design(BANDIT),
            many: self.many.as_ref().map(|many| Value::List(many.records())),
        }
    }

    fn sheet(&self, _: &Settings) -> Sheet<'_> {
        Sheet::from_records(match &self.many {
            Some(many) => many.records(),
            None => vec![self.variant(0), self.variant(1)],
        })
    }

    fn view(&self, context: &Context) -> Vec<Block> {
        let mut blocks = match &self.many {
            Some(many) => many.blocks(context),
            None => one::blocks(self, context),
        };
        blocks.insert(0, Block::Controls(vec![context.control("mode")]));
        blocks
    }
}
