//! One search, steered by hand or by the algorithm, and the contest of many.

use super::many::Many;
use super::one;
use bandit_kit::view::{Block, Control, Point};
use bandit_kit::{
    Context, Figure, Input, Outcome, Play, Problem, Settings, Sheet, Track, Value, object, problem,
};
use bandit_sim::halving::{Search, Task, brackets};

pub struct Model {
    pub task: Task,
    start: Search,
    pub search: Search,
    pub track: Track,
    /// The epochs spent and the best score, at the start and after each step up to the present.
    pub trail: Vec<Point>,
    /// The candidate that the latest step trained, and how many ranked above it.
    pub last: Option<(usize, usize)>,
    many: Option<Many>,
}

pub fn create(settings: &Settings, play: &Play) -> Result<Box<dyn Figure>, Problem> {
    let task =
        Task { most: settings.count("epochs"), crossing: settings.number("crossing"), seed: settings.seed() };
    let mut plan = brackets(task.most, settings.count("eta"));
    let many =
        (settings.text("mode") == "many").then(|| Many::new(task, plan.clone(), settings.count("runs")));
    if settings.text("method") == "halving" {
        plan.truncate(1);
    }
    // A step opens each bracket but the first, and one fills each place above a first rung.
    let mut steps = plan.len() - 1;
    for rungs in &plan {
        steps += rungs[1..].iter().map(|rung| rung.configurations).sum::<usize>();
    }
    let start = Search::new(task, plan);
    let mut search = start.clone();
    if !play.moves.iter().all(|&candidate| search.step(candidate.into())) {
        return Err(Play::damaged());
    }
    let track = Track::read(play, &[256], steps)?;
    let mut model = Model { task, start, search, track, trail: Vec::new(), last: None, many };
    model.catch_up();
    Ok(Box::new(model))
}

impl Model {
    /// What random search has found for as many epochs.
    pub fn rival(&self) -> f64 {
        self.task.random_search(self.search.spent())
    }

    fn replay(&mut self, candidate: usize) {
        let rank = self.search.choices().iter().position(|&choice| choice == candidate);
        self.last = rank.map(|rank| (candidate, rank));
        self.search.step(candidate);
        self.trail.push([self.search.spent(), self.search.best()]);
    }

    /// Plays the search again, up to the track's present.
    fn catch_up(&mut self) {
        (self.search, self.last) = (self.start.clone(), None);
        self.trail = vec![[self.start.spent(), self.start.best()]];
        for at in 0..self.track.now {
            self.replay(self.track.get(at).map_or(0, |made| made[0].into()));
        }
    }

    fn step(&mut self, candidate: usize) {
        self.track.record(&[candidate as u8]);
        self.replay(candidate);
    }

    fn records(&self) -> Vec<Value> {
        let mut records = Vec::new();
        for (at, candidate) in self.search.candidates().iter().enumerate() {
            records.push(object! {
                configuration: at + 1,
                epochs: candidate.epochs,
                score: candidate.score,
                finalScore: self.track.revealed.then_some(candidate.curve.last),
            });
        }
        records
    }
}

impl Figure for Model {
    fn act(&mut self, action: &str, input: Input, _: &Settings) -> Result<Outcome, Problem> {
        match action {
            "train" => {
                let candidate = input.arm(self.search.candidates().len())?;
                if !self.search.choices().contains(&candidate) {
                    return Err(problem!("halving.not-waiting"));
                }
                self.step(candidate);
            }
            "step" => {
                self.track.admit(input.times()?)?;
                (0..input.times()?).for_each(|_| self.step(self.search.choose()));
            }
            "seek" => {
                self.track.act(action, input)?;
                self.catch_up();
            }
            _ => return self.track.act(action, input),
        }
        Ok(Outcome::Done)
    }

    fn locked(&self, action: &str) -> Option<Problem> {
        (self.many.is_some() && matches!(action, "train" | "step" | "play")).then(|| problem!("problem.many"))
    }

    fn play(&self) -> Play {
        self.track.play(&[])
    }

    /// Successive halving is Hyperband's first bracket, so its play carries over.
    fn keeps_play(&self, old: &Settings, new: &Settings) -> bool {
        !old.differs(new, &["seed", "crossing", "epochs", "eta"])
            && (old.text("method") == "halving" || new.text("method") == "hyperband")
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
        let search = &self.search;
        object! {
            mode: settings.text("mode"),
            method: settings.text("method"),
            t: self.track.now,
            done: self.track.left() == 0,
            last: self.last.map(|last| last.0 + 1),
            reward: self.last.map(|last| search.candidates()[last.0].score),
            next: search.choices().first().map(|next| next + 1),
            revealed: self.track.revealed,
            brackets: Value::list(search.brackets().iter().map(|rungs| rungs[0].configurations)),
            bracket: search.place().0 + 1,
            spent: search.spent(),
            best: search.best(),
            random: self.rival(),
            configurations: Value::List(self.records()),
            many: self.many.as_ref().map(|many| Value::List(many.records())),
        }
    }

    fn sheet(&self, _: &Settings) -> Sheet<'_> {
        Sheet::from_records(self.many.as_ref().map_or_else(|| self.records(), Many::records))
    }

    fn view(&self, context: &Context) -> Vec<Block> {
        match &self.many {
            Some(many) => many.blocks(context),
            None => one::blocks(self, context),
        }
    }

    fn arrange_settings(&self, controls: &mut Vec<Control>, _: &Context) {
        controls.retain(|control| self.many.is_none() || control.action != "crossing");
    }
}
