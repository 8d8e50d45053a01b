//! The reader's walk, and two learners that have the same rooms and the same luck.

use super::runs::{RUNS, Runs, STEPS_PER_SLICE};
use super::{DIRECTIONS, MOST_STEPS};
use bandit_kit::view::Block;
use bandit_kit::{
    Context, Figure, Input, Kind, Outcome, Play, Problem, Range, Settings, Sheet, Value, object, problem,
    read,
};
use bandit_sim::Seed;
use bandit_sim::gridworld::{CELLS, Learner, MOVES, Rules, SIDE, goal, is_wall};

/// The settings that the learners' choices depend on, in the order that a play stores them.
const LEARNING: [&str; 7] = ["beta", "epsilon", "decay", "alpha", "gamma", "start", "episode"];

pub struct Model {
    seed: Seed,
    stamp: [f64; LEARNING.len()],
    walked: Vec<u8>,
    pub reader: Learner,
    /// Each step's two moves, as the digits of a number in base four. `seek` may be further back.
    pub moves: Vec<u8>,
    pub learners: [Learner; 2],
    pub steps: usize,
    /// Whether the learners are on their way to the end, a slice at a time.
    is_finishing: bool,
    /// One for each learner, once asked for.
    pub runs: Vec<Runs>,
    pub revealed: bool,
}

/// The play's moves are the reader's, then the learners'. Its numbers are as in [`Model::play`].
pub fn create(settings: &Settings, play: &Play) -> Result<Box<dyn Figure>, Problem> {
    let (seed, stamp) = (settings.seed(), LEARNING.map(|name| settings.number(name)));
    let [beta, epsilon, decay, alpha, gamma, start, episode] = stamp;
    let plain =
        Rules { goal: goal(seed), episode: episode as u32, epsilon, decay, alpha, gamma, start, beta: 0.0 };
    let moves = play.moves_below(MOVES * MOVES)?;
    let (walked, moves) = moves.split_at(play.count(0, moves.len().min(MOST_STEPS))?.unwrap_or(0));
    if moves.len() > MOST_STEPS {
        return Err(Play::damaged());
    }
    let mut model = Model {
        seed,
        stamp,
        walked: walked.to_vec(),
        reader: Learner::new(plain),
        moves: Vec::new(),
        learners: [Learner::new(plain), Learner::new(Rules { beta, ..plain })],
        steps: 0,
        is_finishing: false,
        runs: Vec::new(),
        revealed: play.count(3, 1)? == Some(1),
    };
    for &direction in walked {
        if usize::from(direction) >= MOVES {
            return Err(Play::damaged());
        }
        model.reader.step(direction.into());
    }
    // Moves made under other settings are made again, so that the maps follow a slider.
    if play.numbers.get(4..4 + stamp.len()) == Some(&stamp) {
        model.moves = moves.to_vec();
    }
    model.go_to(play.count(1, moves.len())?.unwrap_or(0));
    if play.count(2, 1)? == Some(1) {
        model.start_runs();
    }
    Ok(Box::new(model))
}

/// How many cells a walker has been in.
pub fn seen(learner: &Learner) -> usize {
    learner.visits.iter().filter(|&&visits| visits > 0).count()
}

impl Model {
    pub fn is_over(&self) -> bool {
        self.steps == MOST_STEPS || (self.learners[0].has_found() && self.learners[1].has_found())
    }

    pub fn may_walk(&self) -> bool {
        !self.reader.has_found() && self.walked.len() < MOST_STEPS
    }

    /// Where the reward is, once it is revealed or somebody has found it.
    pub fn known_goal(&self) -> Option<usize> {
        let is_found =
            self.reader.has_found() || self.learners[0].has_found() || self.learners[1].has_found();
        (self.revealed || is_found).then_some(self.reader.rules.goal)
    }

    /// A learner's next move: the recorded one, if there is one.
    pub fn next_move(&self, which: usize) -> usize {
        match self.moves.get(self.steps) {
            Some(&both) => usize::from(both >> (2 * which)) % MOVES,
            None => self.learners[which].choose(self.seed.derive(0)),
        }
    }

    /// Stops early if both learners find the reward.
    fn go_to(&mut self, steps: usize) {
        if steps < self.steps {
            self.steps = 0;
            for learner in &mut self.learners {
                *learner = Learner::new(learner.rules);
            }
        }
        while self.steps < steps && !self.is_over() {
            let (plain, curious) = (self.next_move(0), self.next_move(1));
            if self.steps == self.moves.len() {
                self.moves.push((plain + MOVES * curious) as u8);
            }
            self.learners[0].step(plain);
            self.learners[1].step(curious);
            self.steps += 1;
        }
    }

    fn start_runs(&mut self) {
        self.runs.clear();
        for learner in &self.learners {
            self.runs.push(Runs::new(learner.rules, self.seed.derive(1)));
        }
    }
}

fn record(learner: &Learner, runs: Option<&Runs>) -> Value {
    object! {
        steps: learner.steps,
        row: learner.cell / SIDE + 1,
        column: learner.cell % SIDE + 1,
        seen: seen(learner),
        found: learner.has_found(),
        values: Value::list(learner.values[learner.cell]),
        runsFound: runs.map(|runs| runs.found.len()),
        median: runs.and_then(Runs::median),
    }
}

impl Figure for Model {
    fn act(&mut self, action: &str, input: Input, settings: &Settings) -> Result<Outcome, Problem> {
        // Later steps leave the mode alone, so that Play does not pull the reader away from their walk.
        let keeps_mode = action == "step" && self.steps > 0;
        match action {
            "reset" => return Ok(Outcome::Restart(&[])),
            "new" => return Ok(Outcome::Reseed(&[])),
            "reveal" => {
                self.revealed = input.flag()?;
                return Ok(Outcome::Done);
            }
            "walk" if !self.may_walk() => return Err(problem!("curiosity.walk.over")),
            "walk" => {
                let allowed = Kind::Choice(&DIRECTIONS);
                let name = read::name(input.0, &DIRECTIONS).map_err(|problem| problem.allowing(allowed))?;
                let direction = DIRECTIONS.iter().position(|&other| other == name).unwrap_or(0);
                self.walked.push(direction as u8);
                self.reader.step(direction);
            }
            "step" if self.is_over() || self.steps + input.times()? > MOST_STEPS => {
                return Err(problem!("curiosity.over", made = self.steps));
            }
            "step" => self.go_to(self.steps + input.times()?),
            "finish" => {
                // The first slice is part of the action, so that Undo takes it all back.
                self.is_finishing = true;
                self.work();
            }
            "seek" => {
                self.go_to(input.number(Range::whole(0.0, self.moves.len() as f64))? as usize);
                self.is_finishing = false;
            }
            _ => self.start_runs(),
        }
        let mode = if action == "walk" { "walk" } else { "learn" };
        Ok(if keeps_mode || settings.text("mode") == mode {
            Outcome::Done
        } else {
            Outcome::Set(vec![("mode", mode.into())])
        })
    }

    fn play(&self) -> Play {
        let counts = [self.walked.len(), self.steps, self.runs.len().min(1), self.revealed.into()];
        let numbers = [&counts.map(|count| count as f64)[..], &self.stamp].concat();
        Play { moves: [&self.walked[..], &self.moves].concat(), numbers }
    }

    fn keeps_play(&self, old: &Settings, new: &Settings) -> bool {
        !old.differs(new, &["seed"])
    }

    fn progress(&self) -> Option<f64> {
        if self.is_finishing {
            return Some(self.steps as f64 / MOST_STEPS as f64);
        }
        let [plain, curious] = &self.runs[..] else { return None };
        let finished = plain.finished + curious.finished;
        (finished < 2 * RUNS).then(|| finished as f64 / (2 * RUNS) as f64)
    }

    fn work(&mut self) {
        if self.is_finishing {
            self.go_to(self.steps + STEPS_PER_SLICE / 2);
            self.is_finishing = !self.is_over();
        } else if self.progress().is_some() {
            let behind = usize::from(self.runs[1].finished < self.runs[0].finished);
            self.runs[behind].work();
        }
    }

    fn state(&self, settings: &Settings) -> Value {
        let learner = |which: usize| record(&self.learners[which], self.runs.get(which));
        object! {
            mode: settings.text("mode"),
            steps: self.steps,
            revealed: self.revealed,
            goal: self.known_goal().map(|cell| object! { row: cell / SIDE + 1, column: cell % SIDE + 1 }),
            done: !self.runs.is_empty() && self.progress().is_none(),
            reader: record(&self.reader, None),
            plain: learner(0),
            curious: learner(1),
        }
    }

    fn sheet(&self, _: &Settings) -> Sheet<'_> {
        let ([plain, curious], mut records) = (&self.learners, Vec::new());
        for cell in 0..CELLS {
            if !is_wall(cell) {
                records.push(object! {
                    row: cell / SIDE + 1,
                    column: cell % SIDE + 1,
                    readerVisits: self.reader.visits[cell],
                    plainVisits: plain.visits[cell],
                    plainValue: plain.best_value(cell),
                    curiousVisits: curious.visits[cell],
                    curiousValue: curious.best_value(cell),
                });
            }
        }
        Sheet::from_records(records)
    }

    fn view(&self, context: &Context) -> Vec<Block> {
        super::view::blocks(self, context)
    }
}
