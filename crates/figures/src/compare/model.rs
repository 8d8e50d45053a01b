//! The comparison, from empty through running to done.

use super::mistake::{self, Pair};
use super::predict::Prediction;
use super::runs::Runs;
use super::sweep::Sweep;
use bandit_kit::view::{Block, Control};
use bandit_kit::{
    Context, Divisible, Figure, Input, Outcome, Play, Problem, Settings, Sheet, Value, check_methods,
    problem, world,
};
use bandit_sim::{Arms, Comparison, Fault, Part, Spec};

const MOST_PULLS: f64 = 2e9;
/// Pulls times arms in one slice of work.
const SLICE: u64 = 200_000;
/// Pulls times arms below which starting a thread costs more than it saves.
const WORTH_SHARING: f64 = 2e7;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Empty,
    /// Running, or done.
    Started,
    Cancelled,
}

pub struct Model {
    pub phase: Phase,
    pub comparison: Comparison,
    pub mistake: Option<Pair>,
    pub sweep: Sweep,
    pub runs: Runs,
    /// Only where the author asks for one.
    pub prediction: Option<Prediction>,
    /// The part that this copy is playing for another thread.
    pub part: Option<Part>,
}

pub fn create(settings: &Settings, play: &Play) -> Result<Box<dyn Figure>, Problem> {
    let (horizon, runs, arms) = (settings.count("horizon"), settings.count("runs"), arms(settings)?);
    let mut methods = settings.methods("methods").to_vec();
    check_methods(&methods, &arms).map_err(|problem| problem.about("methods"))?;
    let mistake = mistake::commit(&mut methods, settings)?;
    check_methods(&methods, &arms).map_err(|problem| problem.about("mistake"))?;
    let spec = Spec { arms, horizon, runs, methods, seed: settings.seed() };
    let sweep = Sweep::new(&spec, settings)?;
    let curves = spec.methods.len() + sweep.points.len();
    if f64::from(horizon) * f64::from(runs) * curves as f64 > MOST_PULLS {
        let at_fault = if settings.is_given("runs") { "runs" } else { "horizon" };
        let key = if sweep.points.is_empty() { "compare.too-many" } else { "compare.too-many.sweep" };
        return Err(problem!(key, horizon = horizon, runs = runs, methods = curves).about(at_fault));
    }
    let prediction =
        settings.flag("predict").then(|| Prediction::read(play, spec.methods.len())).transpose()?;
    let started =
        play.count(0, 1)?.map_or(settings.flag("autorun") && prediction.is_none(), |started| started == 1);
    let phase = if started { Phase::Started } else { Phase::Empty };
    let runs = Runs::new(&spec, play)?;
    let mut model =
        Model { phase, comparison: Comparison::new(spec), mistake, sweep, runs, prediction, part: None };
    model.restyle(settings);
    Ok(Box::new(model))
}

fn arms(settings: &Settings) -> Result<Arms, Problem> {
    let (means, count) = (settings.numbers("means"), settings.count("arms") as usize);
    if !means.is_empty() && settings.is_given("arms") && count != means.len() {
        return Err(problem!("compare.arms-disagree", count = means.len()).about("arms"));
    }
    world::arms(settings, (!means.is_empty()).then_some(means), count)
}

impl Model {
    pub fn spec(&self) -> &Spec {
        self.comparison.spec()
    }

    pub fn is_done(&self) -> bool {
        self.phase == Phase::Started
            && self.comparison.is_done()
            && self.sweep.is_done()
            && self.fault().is_none()
    }

    pub fn is_running(&self) -> bool {
        self.phase == Phase::Started && !self.is_done() && self.fault().is_none()
    }

    /// The formula's value that was not a number, and stopped the comparison.
    pub fn fault(&self) -> Option<&Fault> {
        self.comparison.fault().or(self.sweep.fault())
    }

    /// The pulls in a slice of work.
    pub fn slice(&self) -> u64 {
        let effort = self.spec().methods.iter().map(|method| method.kind().effort).fold(1, u8::max);
        SLICE / u64::from(effort) / self.spec().arms.len() as u64
    }

    /// The share of all pulls that have been simulated.
    pub fn share_done(&self) -> f64 {
        let methods = self.spec().methods.len() as f64;
        (methods * self.comparison.progress() + self.sweep.points_done())
            / (methods + self.sweep.points.len() as f64)
    }
}

impl Figure for Model {
    fn act(&mut self, action: &str, input: Input, _: &Settings) -> Result<Outcome, Problem> {
        match action {
            "run" => self.phase = Phase::Started,
            "cancel" if self.is_running() => self.phase = Phase::Cancelled,
            "cancel" => {}
            "new" => return Ok(Outcome::Reseed(&[])),
            "mark" | "sketch" => match &mut self.prediction {
                None => return Err(problem!("compare.predict.off")),
                Some(prediction) if action == "mark" => prediction.mark(input)?,
                Some(prediction) => prediction.draw(input, self.comparison.spec().horizon)?,
            },
            "reset" => {
                self.prediction.iter_mut().for_each(Prediction::clear);
                self.runs.clear();
                self.sweep.clear();
                (self.phase, self.comparison) = (Phase::Empty, Comparison::new(self.spec().clone()));
            }
            _ if !self.runs.is_shown || !self.is_done() => return Err(problem!("compare.no-runs")),
            _ => self.runs.act(action, input, self.comparison.spec())?,
        }
        Ok(Outcome::Done)
    }

    fn locked(&self, action: &str) -> Option<Problem> {
        let prediction = self.prediction.as_ref()?;
        match action {
            "run" if self.phase == Phase::Empty && !prediction.is_made() => {
                Some(problem!("compare.predict.needed"))
            }
            "mark" | "sketch" if self.phase != Phase::Empty => Some(problem!("compare.predict.made")),
            _ => None,
        }
    }

    fn play(&self) -> Play {
        let numbers = [u32::from(self.phase != Phase::Empty)].into_iter().chain(self.runs.play());
        Play {
            moves: self.prediction.as_ref().map_or(Vec::new(), Prediction::moves),
            numbers: numbers.map(f64::from).collect(),
        }
    }

    /// Once run, it follows every change. Until then it starts afresh, so that `autorun` has its say.
    /// A prediction lasts for as long as the methods that it is about.
    fn keeps_play(&self, old: &Settings, new: &Settings) -> bool {
        let kinds = |settings: &Settings| {
            settings.methods("methods").iter().map(|method| method.kind().name).collect::<Vec<_>>()
        };
        if new.flag("predict") {
            return !old.differs(new, &["predict", "mistake"]) && kinds(old) == kinds(new);
        }
        self.phase != Phase::Empty
    }

    fn restyle(&mut self, settings: &Settings) {
        self.runs.is_shown = settings.text("show") == "runs";
    }

    fn progress(&self) -> Option<f64> {
        if self.is_done() { self.runs.progress() } else { self.is_running().then(|| self.share_done()) }
    }

    fn work(&mut self) {
        let pulls = self.slice();
        if !self.comparison.is_done() {
            self.comparison.advance(pulls);
        } else if !self.sweep.is_done() {
            self.sweep.carry_on(&|comparison| comparison.advance(pulls));
        } else {
            // A single run fills one lane, and shares no step's overhead.
            self.runs.advance((pulls as usize).div_ceil(16), &self.comparison);
        }
    }

    fn divisible(&mut self) -> Option<&mut dyn Divisible> {
        let Spec { arms, horizon, runs, methods, .. } = self.spec();
        let rows = arms.len() * (methods.len() + self.sweep.points.len());
        let is_large = f64::from(*horizon) * f64::from(*runs) * rows as f64 >= WORTH_SHARING;
        (is_large && self.is_running()).then_some(self)
    }

    fn state(&self, settings: &Settings) -> Value {
        super::state::state(self, settings)
    }

    fn sheet(&self, settings: &Settings) -> Sheet<'_> {
        super::state::sheet(self, settings)
    }

    fn view(&self, context: &Context) -> Vec<Block> {
        super::view::blocks(self, context)
    }

    fn title(&self, context: &Context) -> String {
        super::view::title(context)
    }

    fn arrange_settings(&self, controls: &mut Vec<Control>, context: &Context) {
        super::panel::arrange(controls, self.fault(), context);
    }
}
