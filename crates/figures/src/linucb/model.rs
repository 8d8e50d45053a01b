//! The game, the rounds played, and the context that awaits a pull.

use super::FEATURE;
use bandit_kit::view::Block;
use bandit_kit::{
    Context, Figure, Input, Outcome, Pace, Play, Problem, Settings, Sheet, Track, Value, hundredths, object,
    problem, read,
};
use bandit_sim::linucb::{Game, Vector, dot};

const MOST_ROUNDS: usize = 10_000;
/// A feature is stored as its hundredths above −1.
const LEVELS: usize = 201;

pub struct Round {
    pub arm: usize,
    pub x: Vector,
    pub reward: f64,
    pub regrets: [f64; 2],
}

pub struct Model {
    pub game: Game,
    /// A move is an arm, then the context's two features.
    pub track: Track,
    /// Up to the present.
    pub rounds: Vec<Round>,
    pub alpha: f64,
    /// Whether every pull so far is the one that LinUCB would make.
    pub is_linucbs: bool,
    /// The share of all directions that contexts come from.
    spread: f64,
    /// Where the reader has put this round's context.
    moved: Option<[u8; 2]>,
}

fn pack(x: Vector) -> [u8; 2] {
    x.map(|feature| (100.0 * feature + 100.0).round() as u8)
}

fn unpack(levels: [u8; 2]) -> Vector {
    levels.map(|level| (f64::from(level) - 100.0) / 100.0)
}

pub fn create(settings: &Settings, play: &Play) -> Result<Box<dyn Figure>, Problem> {
    Ok(Box::new(replay(settings, play)?))
}

fn replay(settings: &Settings, play: &Play) -> Result<Model, Problem> {
    let arms = settings.count("arms") as usize;
    let moved = play.count(2, LEVELS - 1)?.zip(play.count(3, LEVELS - 1)?);
    let mut model = Model {
        game: Game::new(settings.seed(), arms, settings.number("noise")),
        track: Track::read(play, &[arms, LEVELS, LEVELS], MOST_ROUNDS)?,
        rounds: Vec::new(),
        alpha: settings.number("alpha"),
        is_linucbs: true,
        spread: if settings.text("contexts") == "narrow" { 1.0 / 18.0 } else { 1.0 },
        moved: moved.map(|(first, second)| [first as u8, second as u8]),
    };
    for made in play.moves.chunks(3).take(model.track.now) {
        model.learn(made[0].into(), unpack([made[1], made[2]]));
    }
    Ok(model)
}

impl Model {
    /// This round's context: the reader's, or else the one it had before going back, or else a new one.
    pub fn x(&self) -> Vector {
        let recorded = self.track.get(self.track.now).map(|made| [made[1], made[2]]);
        unpack(self.moved.or(recorded).unwrap_or_else(|| pack(self.game.context(self.spread))))
    }

    pub fn next(&self) -> usize {
        self.game.choose(self.x(), self.alpha)
    }

    /// The arm with the highest index in a context, unless several share it.
    pub fn winner(&self, x: Vector) -> Option<usize> {
        let (arms, chosen) = (&self.game.arms, self.game.choose(x, self.alpha));
        let top = arms[chosen].index(x, self.alpha);
        (arms.iter().filter(|arm| arm.index(x, self.alpha) == top).count() == 1).then_some(chosen)
    }

    fn learn(&mut self, arm: usize, x: Vector) {
        self.is_linucbs &= arm == self.game.choose(x, self.alpha);
        let reward = self.game.pull(arm, x);
        self.rounds.push(Round { arm, x, reward, regrets: self.game.regrets });
    }

    /// Pulls an arm, or else the one that LinUCB chooses.
    fn pull(&mut self, arm: Option<usize>) {
        let x = self.x();
        let (arm, [first, second]) = (arm.unwrap_or_else(|| self.game.choose(x, self.alpha)), pack(x));
        self.track.record(&[arm as u8, first, second]);
        self.learn(arm, x);
        self.moved = None;
    }

    fn records(&self) -> Vec<Value> {
        let x = self.x();
        let record = |arm: usize| {
            let (ridge, truth) = (&self.game.arms[arm], self.game.truth[arm]);
            object! {
                arm: arm + 1,
                pulls: ridge.pulls,
                a11: ridge.a[0][0],
                a12: ridge.a[0][1],
                a22: ridge.a[1][1],
                b1: ridge.b[0],
                b2: ridge.b[1],
                theta1: ridge.weights()[0],
                theta2: ridge.weights()[1],
                estimate: ridge.estimate(x),
                bonus: self.alpha * ridge.width(x),
                index: ridge.index(x, self.alpha),
                trueTheta1: self.track.revealed.then_some(truth[0]),
                trueTheta2: self.track.revealed.then_some(truth[1]),
                trueMean: self.track.revealed.then_some(dot(x, truth)),
            }
        };
        (0..self.game.arms.len()).map(record).collect()
    }
}

impl Figure for Model {
    fn act(&mut self, action: &str, input: Input, settings: &Settings) -> Result<Outcome, Problem> {
        match action {
            "pull" => {
                self.track.admit(1)?;
                self.pull(Some(input.arm(self.game.arms.len())?));
            }
            "step" => {
                self.track.admit(input.times()?)?;
                (0..input.times()?).for_each(|_| self.pull(None));
            }
            "drag" => {
                let (x, _) = input.point()?;
                if !x.iter().all(|feature| feature.abs() <= 1.0) {
                    return Err(problem!("linucb.outside"));
                }
                self.moved = Some(pack(x));
            }
            "feature" => {
                let [which, value] = &read::items(input.0)?[..] else {
                    return Err(problem!("linucb.feature.value"));
                };
                let mut x = self.x();
                x[Input(which).arm(2)?] = hundredths(Input(value).number(FEATURE)?)? / 100.0;
                self.moved = Some(pack(x));
            }
            "seek" => {
                self.track.act(action, input)?;
                self.moved = None;
                *self = replay(settings, &self.play())?;
            }
            _ => return self.track.act(action, input),
        }
        Ok(Outcome::Done)
    }

    fn play(&self) -> Play {
        self.track.play(&self.moved.iter().flatten().map(|&level| level.into()).collect::<Vec<_>>())
    }

    fn keeps_play(&self, old: &Settings, new: &Settings) -> bool {
        !old.differs(new, &["seed", "arms", "noise"])
    }

    fn pace(&self, action: &str, _: &Settings) -> Option<Pace> {
        (action == "step").then(|| Pace { room: self.track.left(), slice: 1000 })
    }

    fn state(&self, _: &Settings) -> Value {
        let (last, [x1, x2]) = (self.rounds.last(), self.x());
        object! {
            t: self.game.t,
            x1: x1,
            x2: x2,
            last: last.map(|round| round.arm + 1),
            reward: last.map(|round| round.reward),
            next: self.next() + 1,
            revealed: self.track.revealed,
            regret: self.track.revealed.then_some(self.game.regrets[0]),
            ucb1Regret: self.track.revealed.then_some(self.game.regrets[1]),
            arms: Value::List(self.records()),
        }
    }

    fn sheet(&self, _: &Settings) -> Sheet<'_> {
        Sheet::from_records(self.records())
    }

    fn view(&self, context: &Context) -> Vec<Block> {
        super::view::blocks(self, context)
    }
}
