//! The first game, which counts; practice after it; and the methods' games on the same luck.

use super::record::Record;
use super::setup::{Setup, folded, rivals};
use bandit_kit::view::{Block, Control};
use bandit_kit::{
    Context, Figure, Input, Outcome, Play, Problem, Range, Settings, Sheet, Value, check_methods, problem,
};
use bandit_sim::{Comparison, Method, Spec};

pub const RUNS: u32 = 1000;
/// Pulls times arms in one slice of work.
const SLICE: u64 = 100_000;
/// Regrets closer than this differ only by rounding.
pub const TIE: f64 = 1e-6;

/// A method's game alone, and after the reader's opening.
pub struct Rival {
    pub alone: Record,
    pub relay: Record,
}

pub struct Model {
    pub setup: Setup,
    pub methods: Vec<Method>,
    pub needs_name: bool,
    /// The first game's moves, once it is finished.
    pub first: Option<Vec<u8>>,
    /// The game in hand, with any moves that `seek` has gone back over.
    moves: Vec<u8>,
    round: usize,
    pub revealed: bool,
    pub takeover: usize,
    /// The reader's game up to the present.
    pub own: Record,
    /// Empty unless the result is on show.
    pub rivals: Vec<Rival>,
    pub runs: Comparison,
}

/// The play's numbers are the present, revealed, the takeover, the round, and whether the moves are those
/// of the first game followed by those of a practice game.
pub fn create(settings: &Settings, play: &Play) -> Result<Box<dyn Figure>, Problem> {
    let mut model = Model::read(settings, play)?;
    check_methods(&model.methods, model.own.game.arms()).map_err(|problem| problem.about("methods"))?;
    model.show(model.own.moves.len());
    Ok(Box::new(model))
}

impl Model {
    /// The reader's part alone.
    pub fn read(settings: &Settings, play: &Play) -> Result<Self, Problem> {
        let (setup, methods) = (Setup::read(settings)?, rivals(settings));
        let (all, budget) = (play.moves_below(setup.arms)?, setup.budget);
        let first = all.get(..budget).map(<[u8]>::to_vec);
        // Each of these numbers is 0 until the first game is finished.
        let earned =
            |at, most| play.count(at, if first.is_some() { most } else { 0 }).map(Option::unwrap_or_default);
        let moves = all[earned(4, 1)? * budget..].to_vec();
        let present = play.count(0, moves.len())?.unwrap_or(moves.len());
        if moves.len() > budget || (first.is_none() && present < moves.len()) {
            return Err(Play::damaged());
        }
        let (revealed, takeover, round) =
            (earned(1, 1)? == 1, earned(2, budget)?, earned(3, u32::MAX as usize)?);
        let own = Record::play(&setup.deal(round), &methods[0], &moves, present);
        let needs_name = setup.is_assignment && folded(settings.text("student")).is_empty();
        let (runs, rivals) = (many_runs(&setup, round, &methods), Vec::new());
        Ok(Self { setup, methods, needs_name, first, moves, round, revealed, takeover, own, rivals, runs })
    }

    pub fn left(&self) -> usize {
        self.setup.budget - self.own.moves.len()
    }

    pub fn has_result(&self) -> bool {
        self.revealed && self.left() == 0
    }

    pub fn is_practice(&self) -> bool {
        self.first.as_ref().is_some_and(|first| *first != self.own.moves || self.round > 0)
    }

    /// The share of runs with more regret than the reader's game; NaN before any has finished.
    pub fn beaten(&self, finals: &[f64]) -> f64 {
        let own = self.own.total_regret();
        finals.iter().filter(|&&regret| regret > own + TIE).count() as f64 / finals.len() as f64
    }

    fn show(&mut self, present: usize) {
        let (deal, budget) = (self.setup.deal(self.round), self.setup.budget);
        self.own = Record::play(&deal, &self.methods[0], &self.moves, present);
        let rival = |method| Rival {
            alone: Record::play(&deal, method, &[], budget),
            relay: Record::play(&deal, method, &self.moves[..self.takeover], budget),
        };
        self.rivals = self.methods.iter().filter(|_| self.has_result()).map(rival).collect();
    }

    fn pull(&mut self, arm: u8) -> Result<(), Problem> {
        let present = self.own.moves.len();
        if self.left() == 0 {
            return Err(problem!("race.spent"));
        }
        self.moves.truncate(present);
        self.moves.push(arm);
        if self.left() == 1 {
            self.first.get_or_insert_with(|| self.moves.clone());
            self.revealed = true;
        }
        Ok(())
    }
}

fn many_runs(setup: &Setup, round: usize, methods: &[Method]) -> Comparison {
    let (arms, seed) = setup.deal(round);
    Comparison::new(Spec { arms, seed, horizon: setup.budget as u32, runs: RUNS, methods: methods.to_vec() })
}

impl Figure for Model {
    fn act(&mut self, action: &str, input: Input, _: &Settings) -> Result<Outcome, Problem> {
        let mut present = self.own.moves.len();
        let up_to = |most: usize| Ok::<_, Problem>(input.number(Range::whole(0.0, most as f64))? as usize);
        match action {
            "pull" => {
                self.pull(input.arm(self.setup.arms)? as u8)?;
                present += 1;
            }
            "takeover" if self.moves.len() < self.setup.budget => return Err(problem!("race.locked")),
            "takeover" => {
                (self.takeover, self.revealed) = (up_to(self.setup.budget)?, true);
                present = self.setup.budget;
            }
            "seek" => present = up_to(self.moves.len())?,
            "reveal" => self.revealed = input.flag()?,
            "new" if !self.setup.is_assignment => return Ok(Outcome::Reseed(&["means"])),
            _ => {
                (self.moves, present, self.revealed, self.takeover) = (Vec::new(), 0, false, 0);
                if action == "new" {
                    self.round = (self.round as u32).saturating_add(1) as usize;
                    self.runs = many_runs(&self.setup, self.round, &self.methods);
                }
            }
        }
        self.show(present);
        Ok(Outcome::Done)
    }

    fn locked(&self, action: &str) -> Option<Problem> {
        let is_finished = self.first.is_some();
        let has_begun = is_finished || !self.moves.is_empty();
        let key = match (action, self.setup.is_assignment) {
            ("pull", _) if self.needs_name => "race.locked.name",
            ("pull" | "methods", _) => return None,
            ("student", true) if has_begun => "race.locked.student",
            ("student", true) => return None,
            ("means" | "arms" | "budget" | "seed" | "assignment", true) => "race.locked.assignment",
            ("means" | "arms" | "budget" | "seed" | "assignment" | "student" | "new", false)
                if !has_begun =>
            {
                return None;
            }
            _ if is_finished => return None,
            _ => "race.locked",
        };
        Some(problem!(key))
    }

    fn play(&self) -> Play {
        let earlier = self.first.as_deref().filter(|&first| first != self.moves).unwrap_or_default();
        let numbers =
            [self.own.moves.len(), self.revealed.into(), self.takeover, self.round, earlier.len().min(1)];
        Play { moves: [earlier, &self.moves].concat(), numbers: numbers.map(|number| number as f64).to_vec() }
    }

    fn keeps_play(&self, _: &Settings, new: &Settings) -> bool {
        Setup::read(new).is_ok_and(|setup| setup == self.setup)
    }

    fn progress(&self) -> Option<f64> {
        (self.has_result() && !self.runs.is_done()).then(|| self.runs.progress())
    }

    fn work(&mut self) {
        self.runs.advance(SLICE / self.setup.arms as u64);
    }

    fn state(&self, settings: &Settings) -> Value {
        super::state::state(self, settings)
    }

    fn sheet(&self, _: &Settings) -> Sheet<'_> {
        super::state::sheet(self)
    }

    fn view(&self, context: &Context) -> Vec<Block> {
        super::view::blocks(self, context)
    }

    fn title(&self, context: &Context) -> String {
        if self.setup.is_assignment { context.settings.spelt("assignment") } else { context.label("title") }
    }

    fn arrange_settings(&self, controls: &mut Vec<Control>, context: &Context) {
        super::view::arrange_settings(self, controls, context);
    }
}
