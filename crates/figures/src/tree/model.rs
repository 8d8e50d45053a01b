//! The game between the reader and the search.

use super::MOST_STONES;
use super::search::{MOST_SIMULATIONS, MOST_STEPS, PHASES, Search, after};
use bandit_kit::view::Block;
use bandit_kit::{
    Context, Figure, Input, Outcome, Play, Problem, Range, Settings, Sheet, Value, object, problem,
};
use bandit_sim::tree::{MOST_TAKEN, Rule, is_winning};

/// The fewest simulations behind an answer.
const THINKING: usize = 2000;

pub struct Model {
    /// The moves of the game itself.
    pub taken: Vec<u8>,
    pub search_moved_last: bool,
    /// The visits and wins of each move that the search weighed, if the latest move was its own.
    pub weighed: Vec<[usize; 2]>,
    pub search: Search,
    pub revealed: bool,
}

/// The play's moves are the game's, then the simulations'. Its numbers are as in [`Model::play`].
pub fn create(settings: &Settings, play: &Play) -> Result<Box<dyn Figure>, Problem> {
    let moves = play.moves_below(MOST_TAKEN + 1)?;
    let (taken, simulated) = moves.split_at(play.count(0, moves.len().min(MOST_STONES))?.unwrap_or(0));
    let mut stones = settings.count("stones") as usize;
    for &take in taken {
        stones = after(stones, take)?;
    }
    let mut search = Search::new(stones, settings);
    // Simulations made under another rule are made again, so that the tree follows a slider.
    if play.numbers.get(5..7) == Some(&stamp(search.rule)) {
        search.load(simulated)?;
    }
    let furthest = play.count(3, if stones == 0 { 0 } else { MOST_STEPS })?.unwrap_or(0);
    search.go_to(furthest);
    search.go_to(play.count(4, furthest)?.unwrap_or(0));
    let (search_moved_last, revealed) = (play.count(1, 1)? == Some(1), play.count(2, 1)? == Some(1));
    let mut weighed = Vec::new();
    for at in [7, 9, 11] {
        if let Some(visits) = play.count(at, MOST_SIMULATIONS)? {
            weighed.push([visits, play.count(at + 1, visits)?.unwrap_or(0)]);
        }
    }
    Ok(Box::new(Model { taken: taken.to_vec(), search_moved_last, weighed, search, revealed }))
}

fn stamp(rule: Rule) -> [f64; 2] {
    match rule {
        Rule::Uct(c) => [c, 0.0],
        Rule::Puct { c, favour } => [c, favour],
    }
}

impl Model {
    /// Either side may open the game.
    pub fn may_move(&self, is_search: bool) -> bool {
        self.search.stones() > 0 && (self.taken.is_empty() || self.search_moved_last != is_search)
    }

    /// Whether a move wins, once that is revealed.
    pub fn truth(&self, take: usize) -> Option<bool> {
        self.revealed.then(|| is_winning(self.search.stones(), take))
    }

    fn make_move(&mut self, take: usize, is_search: bool, settings: &Settings) {
        self.taken.push(take as u8);
        self.search_moved_last = is_search;
        self.weighed.clear();
        if is_search {
            for branch in self.search.branches() {
                let wins = (branch.mean * f64::from(branch.visits)).round();
                self.weighed.push([branch.visits as usize, wins as usize]);
            }
        }
        self.search = Search::new(self.search.stones() - take, settings);
    }

    fn records(&self) -> Vec<Value> {
        let mut records = Vec::new();
        for (take, branch) in (1..).zip(self.search.branches()) {
            records.push(object! {
                take: take,
                visits: branch.visits,
                mean: branch.mean,
                prior: branch.prior,
                bonus: branch.bonus,
                index: branch.mean + branch.bonus,
                winning: self.truth(take),
            });
        }
        records
    }
}

impl Figure for Model {
    fn act(&mut self, action: &str, input: Input, settings: &Settings) -> Result<Outcome, Problem> {
        let search = &self.search;
        match action {
            "reset" => return Ok(Outcome::Restart(&[])),
            "new" => return Ok(Outcome::Reseed(&[])),
            "reveal" => self.revealed = input.flag()?,
            "seek" => self.search.go_to(input.number(Range::whole(0.0, search.furthest as f64))? as usize),
            _ if search.stones() == 0 => return Err(problem!("tree.over")),
            "take" | "answer" if !self.may_move(action == "answer") => return Err(problem!("tree.turn")),
            "take" => self.make_move(input.arm(search.stones().min(MOST_TAKEN))? + 1, false, settings),
            "answer" => {
                if search.simulations() < THINKING {
                    self.search.go_to(PHASES.len() * THINKING);
                }
                self.make_move(self.search.tree.choice().unwrap_or(1), true, settings);
            }
            _ => {
                let steps = match action {
                    "step" => search.steps + input.times()?,
                    _ => PHASES.len() * (search.simulations() + input.times()?),
                };
                if steps > MOST_STEPS {
                    return Err(problem!("tree.full", most = MOST_SIMULATIONS, made = search.simulations()));
                }
                self.search.go_to(steps);
            }
        }
        Ok(Outcome::Done)
    }

    fn play(&self) -> Play {
        let Self { taken, search, .. } = self;
        let counts =
            [taken.len(), self.search_moved_last.into(), self.revealed.into(), search.furthest, search.steps];
        let mut numbers = [&counts.map(|count| count as f64)[..], &stamp(search.rule)].concat();
        for &count in self.weighed.as_flattened() {
            numbers.push(count as f64);
        }
        Play { moves: [&taken[..], &search.moves].concat(), numbers }
    }

    fn keeps_play(&self, old: &Settings, new: &Settings) -> bool {
        !old.differs(new, &["seed", "stones"])
    }

    fn state(&self, _: &Settings) -> Value {
        let search = &self.search;
        object! {
            stones: search.stones(),
            last: self.taken.last().map(|&take| u32::from(take)),
            winner: (search.stones() == 0).then_some(if self.search_moved_last { "search" } else { "reader" }),
            steps: search.steps,
            phase: search.phase().map(|phase| PHASES[phase]),
            simulations: search.simulations(),
            nodes: search.tree.nodes.len(),
            choice: search.tree.choice(),
            revealed: self.revealed,
            moves: Value::List(self.records()),
        }
    }

    fn sheet(&self, _: &Settings) -> Sheet<'_> {
        Sheet::from_records(self.records())
    }

    fn view(&self, context: &Context) -> Vec<Block> {
        super::view::blocks(self, context)
    }
}
