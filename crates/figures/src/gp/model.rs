//! The hidden function, the samples taken, and the posterior that follows from them.

use bandit_kit::view::Block;
use bandit_kit::{
    Context, Figure, Input, Outcome, Pace, Play, Problem, Range, Settings, Sheet, Track, Value, hundredths,
    object,
};
use bandit_sim::gp::{self, Game, POINTS, Posterior, place};

const MOST_SAMPLES: usize = 10_000;

pub struct Model {
    assumed: gp::Model,
    pub game: Game,
    pub posterior: Posterior,
    pub track: Track,
    /// The point sampled last, and what it gave.
    pub last: Option<(usize, f64)>,
}

pub fn create(settings: &Settings, play: &Play) -> Result<Box<dyn Figure>, Problem> {
    Ok(Box::new(replay(settings, play)?))
}

fn replay(settings: &Settings, play: &Play) -> Result<Model, Problem> {
    hundredths(settings.number("at")).map_err(|problem| problem.about("at"))?;
    let track = Track::read(play, &[POINTS], MOST_SAMPLES)?;
    let assumed =
        gp::Model::new(settings.number("lengthscale"), settings.number("noise"), settings.number("beta"));
    let mut game = Game::new(settings.seed(), settings.number("smoothness"), settings.number("scatter"));
    let mut last = None;
    for &point in &play.moves[..track.now] {
        last = Some((point.into(), game.sample(point.into())));
    }
    let posterior = assumed.fit(&game.pools);
    Ok(Model { assumed, game, posterior, track, last })
}

impl Model {
    pub fn next(&self) -> usize {
        self.game.choose(&self.posterior)
    }

    /// The point with the highest posterior mean.
    pub fn favourite(&self) -> usize {
        let mean = &self.posterior.mean;
        (0..POINTS).fold(self.next(), |best, point| if mean[point] > mean[best] { point } else { best })
    }

    fn sample(&mut self, point: usize) {
        self.track.record(&[point as u8]);
        self.last = Some((point, self.game.sample(point)));
        self.posterior = self.assumed.fit(&self.game.pools);
    }

    fn records(&self) -> Vec<Value> {
        let record = |point: usize| {
            let pool = self.game.pools[point];
            object! {
                x: place(point),
                samples: pool.pulls,
                average: pool.wins / f64::from(pool.pulls),
                mean: self.posterior.mean[point],
                sd: self.posterior.sd[point],
                index: self.posterior.index[point],
                truth: self.track.revealed.then_some(self.game.truth[point]),
            }
        };
        (0..POINTS).map(record).collect()
    }
}

impl Figure for Model {
    fn act(&mut self, action: &str, input: Input, settings: &Settings) -> Result<Outcome, Problem> {
        match action {
            "sample" => {
                let x = if input.0.is_empty() {
                    settings.number("at")
                } else {
                    input.number(Range::PROBABILITY)?
                };
                self.track.admit(1)?;
                self.sample(hundredths(x)? as usize);
            }
            "step" => {
                self.track.admit(input.times()?)?;
                (0..input.times()?).for_each(|_| self.sample(self.next()));
            }
            "seek" => {
                self.track.act(action, input)?;
                *self = replay(settings, &self.play())?;
            }
            _ => return self.track.act(action, input),
        }
        Ok(Outcome::Done)
    }

    fn play(&self) -> Play {
        self.track.play(&[])
    }

    fn keeps_play(&self, old: &Settings, new: &Settings) -> bool {
        !old.differs(new, &["seed", "smoothness", "scatter"])
    }

    fn pace(&self, action: &str, _: &Settings) -> Option<Pace> {
        // A fit is slowest once every point has been sampled.
        (action == "step").then(|| Pace { room: self.track.left(), slice: 16 })
    }

    fn state(&self, _: &Settings) -> Value {
        object! {
            t: self.game.t,
            last: self.last.map(|last| place(last.0)),
            reward: self.last.map(|last| last.1),
            next: place(self.next()),
            favourite: self.last.map(|_| place(self.favourite())),
            revealed: self.track.revealed,
            best: self.track.revealed.then_some(place(self.game.best)),
            regret: self.track.revealed.then_some(self.game.regret),
            points: Value::List(self.records()),
        }
    }

    fn sheet(&self, _: &Settings) -> Sheet<'_> {
        Sheet::from_records(self.records())
    }

    fn view(&self, context: &Context) -> Vec<Block> {
        super::view::blocks(self, context)
    }
}
