//! The game, the pulls made, and what the reader has been shown.

use super::changes::{Change, Changes};
use super::setup::Setup;
use super::truth;
use bandit_kit::view::{Block, Control};
use bandit_kit::{
    Context, Figure, Input, Outcome, Pace, Play, Problem, Range, Settings, Sheet, Track, Value,
    check_methods, fault_problem, object, problem,
};
use bandit_sim::{Decision, Distribution, Game, Score};

/// The most pulls that going back has to replay.
const CHECKPOINT_EVERY: usize = 1 << 14;

pub struct Pull {
    reward: f32,
    /// The regret after it.
    pub regret: f32,
}

pub struct Model {
    setup: Setup,
    /// The game as it was before any pull.
    pub start: Game,
    pub game: Game,
    /// The game after each multiple of [`CHECKPOINT_EVERY`] pulls, good up to the present.
    checkpoints: Vec<Game>,
    pub track: Track,
    pub changes: Changes,
    /// One for each move up to the present.
    pub pulls: Vec<Pull>,
    pub guess: Option<usize>,
    /// Reveal waits for a guess, which then stands.
    pub asks_first: bool,
    /// The method shows nothing of its own until it is asked to play.
    pub is_quiet: bool,
    /// The ends of the chart's axis, which move only when they must.
    pub floor: f64,
    pub ceiling: f64,
}

pub fn create(settings: &Settings, play: &Play) -> Result<Box<dyn Figure>, Problem> {
    let setup = Setup::read(settings)?;
    let arms = setup.arms.len();
    check_methods(settings.methods("method"), &setup.arms).map_err(|problem| problem.about("method"))?;
    let start = Game::new(&setup.arms, &settings.methods("method")[0], setup.seed, &setup.history);
    let (track, changes) =
        (Track::read(play, &[arms], Range::MOST as usize)?, Changes::read(play, 3, &start)?);
    let guess = play.count(2, arms)?.and_then(|number| number.checked_sub(1));
    let (game, checkpoints, pulls) = (start.clone(), vec![start.clone()], Vec::new());
    let mut model = Model {
        setup,
        game,
        start,
        checkpoints,
        track,
        changes,
        pulls,
        guess,
        asks_first: settings.flag("predict"),
        is_quiet: settings.flag("quiet"),
        floor: 0.0,
        ceiling: 0.0,
    };
    model.changes.apply(0, &mut model.game);
    model.catch_up();
    model.fit_axis();
    Ok(Box::new(model))
}

impl Model {
    /// The moves up to the present.
    pub fn moves(&self) -> &[u8] {
        &self.track.bytes()[..self.pulls.len()]
    }

    pub fn last(&self) -> Option<usize> {
        self.moves().last().map(|&arm| arm.into())
    }

    pub fn arms(&self) -> usize {
        self.setup.arms.len()
    }

    pub fn is_gaussian(&self) -> bool {
        self.setup.arms.distribution() == Distribution::Gaussian
    }

    /// What one of the pulls paid, once its feedback has arrived.
    pub fn reward(&self, at: usize) -> Option<f64> {
        (at < (self.game.known_t() - self.start.t()) as usize).then(|| self.pulls[at].reward.into())
    }

    pub fn last_reward(&self) -> Option<f64> {
        self.reward(self.pulls.len().checked_sub(1)?)
    }

    pub fn has_room(&self, pulls: usize) -> bool {
        pulls <= self.track.left()
    }

    fn replay(&mut self, arm: usize) {
        let reward = self.game.pull(arm) as f32;
        self.pulls.push(Pull { reward, regret: self.game.regret() as f32 });
        if self.pulls.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.truncate(self.pulls.len() / CHECKPOINT_EVERY);
            self.checkpoints.push(self.game.clone());
        }
        self.changes.apply(self.pulls.len(), &mut self.game);
    }

    fn pull(&mut self, arm: usize) {
        if self.track.get(self.track.now) != Some(&[arm as u8]) {
            self.changes.forget_after(self.track.now);
        }
        self.track.record(&[arm as u8]);
        self.replay(arm);
    }

    /// Brings the game to the track's present.
    fn catch_up(&mut self) {
        let pulls = self.track.now;
        if pulls < self.pulls.len() {
            self.game = self.checkpoints[pulls / CHECKPOINT_EVERY].clone();
            self.pulls.truncate(pulls - pulls % CHECKPOINT_EVERY);
            self.changes.apply(self.pulls.len(), &mut self.game);
        }
        for at in self.pulls.len()..pulls {
            self.replay(self.track.bytes()[at].into());
        }
    }

    fn fit_axis(&mut self) {
        (self.floor, self.ceiling) = super::range::fit(self);
    }

    /// The next decision as the picture shows it: while the method is quiet, only the sample means.
    pub fn shown_decision(&self) -> Decision {
        let mut decision = self.game.decision();
        for (score, tally) in decision.arms.iter_mut().zip(self.game.tallies()).filter(|_| self.is_quiet) {
            let pulls = f64::from(tally.pulls);
            *score = Score { estimate: tally.wins / pulls.max(1.0), pulls, ..Score::default() };
        }
        decision
    }

    /// The arm that the method pulls next, unless its formula is at fault.
    pub fn next(&self) -> Option<usize> {
        self.game.fault().is_none().then(|| self.game.choose())
    }

    /// Steps with a formula, which may fail on the way. Then all is put back as it was.
    fn step_or_undo(&mut self, times: usize) -> Result<(), Problem> {
        let before = (self.game.clone(), self.track.clone(), self.changes.clone());
        for _ in 0..times {
            if let Some(fault) = self.game.fault() {
                (self.game, self.track, self.changes) = before;
                self.pulls.truncate(self.track.now);
                return Err(fault_problem(&fault));
            }
            self.pull(self.game.choose());
        }
        Ok(())
    }

    fn arm_records(&self) -> Vec<Value> {
        let scores = self.game.decision().arms;
        let record = |(arm, tally): (usize, &bandit_sim::Tally)| {
            object! {
                arm: arm + 1,
                pulls: tally.pulls + self.game.pending(arm),
                wins: tally.wins,
                mean: tally.wins / f64::from(tally.pulls),
                bonus: scores[arm].bonus,
                index: scores[arm].index,
                theta: scores[arm].theta,
                estimate: scores[arm].estimate,
                chance: scores[arm].chance,
                eliminated: scores[arm].radius.map(|_| scores[arm].eliminated),
                trueMean: self.track.revealed.then(|| self.game.means()[arm]),
                pending: self.game.pending(arm),
            }
        };
        self.game.tallies().iter().enumerate().map(record).collect()
    }
}

impl Figure for Model {
    fn act(&mut self, action: &str, input: Input, settings: &Settings) -> Result<Outcome, Problem> {
        match action {
            "pull" | "step" => {
                let (arm, times) = if action == "pull" {
                    (Some(input.arm(self.arms())?), 1)
                } else {
                    (None, input.times()?)
                };
                if !self.has_room(times) {
                    return Err(problem!("arms.full", made = self.pulls.len()));
                }
                if arm.is_none() && settings.methods("method")[0].formula().is_some() {
                    self.step_or_undo(times)?;
                } else {
                    (0..times).for_each(|_| self.pull(arm.unwrap_or_else(|| self.game.choose())));
                }
                if arm.is_none() && self.is_quiet {
                    return Ok(Outcome::Set(vec![("quiet", "false".into())]));
                }
            }
            "seek" => {
                let first = f64::from(self.start.t());
                let t = input.number(Range::whole(first, first + self.track.furthest() as f64))?;
                self.track.now = (t - first) as usize;
                self.catch_up();
            }
            "change" | "drag" => {
                let (arm, mean) =
                    if action == "drag" { truth::dragged(self, input)? } else { truth::typed(self, input)? };
                self.changes.add(Change { at: self.track.now, arm, mean })?;
                self.track.forget_ahead();
                self.game.set_mean(arm, mean);
            }
            "guess" => self.guess = Some(input.arm(self.arms())?),
            "reveal" => {
                self.track.revealed = input.flag()?;
                // The axis may have grown to hold true means, and must not tell of them once hidden.
                if self.is_gaussian() {
                    (self.floor, self.ceiling) = (0.0, 0.0);
                }
            }
            "new" => return Ok(Outcome::Reseed(&["means", "quiet"])),
            _ => return Ok(Outcome::Restart(&["quiet"])),
        }
        // An axis that shrank under a dragged handle would pull it away from the pointer.
        if action != "drag" {
            self.fit_axis();
        }
        Ok(Outcome::Done)
    }

    fn locked(&self, action: &str) -> Option<Problem> {
        match action {
            _ if !self.asks_first => None,
            "reveal" if self.guess.is_none() && !self.track.revealed => Some(problem!("arms.predict.needed")),
            "guess" if self.track.revealed => Some(problem!("arms.predict.made")),
            _ => None,
        }
    }

    fn play(&self) -> Play {
        let mut play = self.track.play(&[self.guess.map_or(0, |arm| arm + 1) as f64]);
        self.changes.write(&mut play.numbers);
        play
    }

    fn keeps_play(&self, _: &Settings, new: &Settings) -> bool {
        Setup::read(new).is_ok_and(|setup| setup == self.setup)
    }

    fn pace(&self, action: &str, settings: &Settings) -> Option<Pace> {
        let effort = usize::from(settings.methods("method")[0].kind().effort);
        let slice = 30_000 / (effort * self.arms());
        (action == "step").then(|| Pace { room: self.track.left(), slice })
    }

    fn state(&self, settings: &Settings) -> Value {
        object! {
            t: self.game.t(),
            method: settings.spelt("method"),
            last: self.last().map(|arm| arm + 1),
            reward: self.last_reward(),
            next: self.next().map(|arm| arm + 1),
            guess: self.guess.map(|arm| arm + 1),
            revealed: self.track.revealed,
            regret: self.track.revealed.then(|| self.game.regret()),
            arms: Value::List(self.arm_records()),
        }
    }

    fn sheet(&self, _: &Settings) -> Sheet<'_> {
        Sheet::from_records(self.arm_records())
    }

    fn history(&self) -> Sheet<'_> {
        super::history::sheet(self)
    }

    fn view(&self, context: &Context) -> Vec<Block> {
        super::view::blocks(self, context)
    }

    fn title(&self, context: &Context) -> String {
        context.label(if context.hides("guess") && context.hides("reveal") { "title.next" } else { "title" })
    }

    fn arrange_settings(&self, controls: &mut Vec<Control>, context: &Context) {
        super::view::arrange_settings(self, controls, context);
    }
}
