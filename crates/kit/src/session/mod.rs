//! One live figure: its attributes, the reader's changes, and everything that all figures do alike.
//! A change that fails leaves the session as it was.

mod backlog;

use crate::undo::Undo;
use crate::view::View;
use crate::{
    Context, Definition, Divisible, Figure, Input, Kind, Outcome, Param, Place, Play, Problem, Settings,
    Sheet, Snapshot, Text, Value, Values, problem, read,
};
use backlog::Backlog;

/// A frame of Play does at most this many slices' steps, and so falls behind rather than stalls.
const SLICES_IN_A_TICK: usize = 4;

pub struct Session {
    /// The attributes last accepted.
    attributes: Values,
    /// The author's values: the attributes, or those in their replay code.
    authored: Values,
    settings: Settings,
    figure: Box<dyn Figure>,
    /// While playing, the part of a step that the clock has run up.
    playing: Option<f64>,
    backlog: Option<Backlog>,
    /// What ended a backlog early.
    refusal: Option<Problem>,
    undo: Undo,
    entropy: fn() -> u32,
}

impl Session {
    pub fn open(
        definition: &'static Definition,
        attributes: Values,
        entropy: fn() -> u32,
    ) -> Result<Self, Problem> {
        let (authored, play) = authored(definition, &attributes)?;
        let (settings, figure) = build(read_settings(definition, authored.clone(), entropy)?, &play)?;
        let (playing, backlog, refusal, undo) = (None, None, None, Undo::default());
        Ok(Self { attributes, authored, settings, figure, playing, backlog, refusal, undo, entropy })
    }

    /// Takes a new full set of attributes. Those that changed override the reader's settings.
    pub fn configure(&mut self, attributes: Values) -> Result<(), Problem> {
        let definition = self.settings.definition;
        if attributes.get("replay") != self.attributes.get("replay") {
            *self = Self::open(definition, attributes, self.entropy)?;
            return Ok(());
        }
        let (mut values, mut authored) = (self.settings.typed.clone(), self.authored.clone());
        let changed = definition
            .all_params()
            .filter(|param| attributes.get(param.name) != self.attributes.get(param.name));
        for param in changed {
            authored.set(param.name, attributes.get(param.name));
            for name in [param.name].iter().chain(param.replaces) {
                values.set(name, authored.get(name));
            }
        }
        let before = self.snapshot();
        self.apply(values)?;
        if self.snapshot().values != before.values {
            // Undo is the reader's, and must not take back what the author has set.
            self.undo = Undo::default();
        }
        (self.attributes, self.authored, self.backlog) = (attributes, authored, None);
        Ok(())
    }

    /// Does what the control of that name does. `means.2` sets one part of a list.
    pub fn act(&mut self, name: &str, value: &str) -> Result<(), Problem> {
        let (base, part) = name.split_once('.').map_or((name, None), |parts| (parts.0, Some(parts.1)));
        let names = self.settings.definition.action_names();
        let action = read::name(base, &names)
            .map_err(|_| problem!("problem.control", item = name, names = names.join(", ")))?;
        let value = value.trim();
        let param = self.settings.definition.all_params().find(|param| param.name == action);
        let is_dragged = action == "drag"
            || part.is_some()
            || param.is_some_and(|param| matches!(param.kind, Kind::Number(_)));
        let is_cosmetic = param.is_some_and(|param| param.cosmetic);
        let gesture = is_dragged.then_some(name);
        // A game that locks Undo is not to be reopened part-way once it is over, either.
        let is_step = !self.undo.continues(gesture)
            && !matches!(action, "undo" | "seek" | "pause")
            && !is_cosmetic
            && self.figure.locked("undo").is_none();
        let before = is_step.then(|| self.snapshot());
        let backlog = self.backlog.take();
        let done = if part.is_some() { self.perform(action, part, value) } else { self.begin(action, value) };
        if done.is_err() || is_cosmetic {
            self.backlog = backlog;
        }
        done.map_err(|problem| problem.blaming(if part.is_some() { name } else { action }, value))?;
        if let Some(before) = before.filter(|before| action == "play" || *before != self.snapshot()) {
            self.undo.push(before, gesture);
        }
        Ok(())
    }

    fn perform(&mut self, action: &'static str, part: Option<&str>, value: &str) -> Result<(), Problem> {
        self.figure.locked(action).map_or(Ok(()), Err)?;
        let outcome = match (action, part) {
            ("undo", _) => {
                let mut before = self.undo.pop().ok_or_else(|| problem!("problem.undo"))?;
                for param in self.settings.definition.params.iter().filter(|param| param.cosmetic) {
                    before.values.set(param.name, self.settings.typed.get(param.name));
                }
                self.playing = None;
                return self.restore(before);
            }
            ("play" | "pause", _) => {
                // The first step comes at once.
                self.playing = (action == "play").then_some(1.0);
                Outcome::Done
            }
            _ if self.settings.definition.actions.contains(&action) => {
                // A part comes before the value, so that a slider can say which arm it stands for.
                let value = part.map_or(value.into(), |part| format!("{part}; {value}"));
                self.figure.act(action, Input(&value), &self.settings)?
            }
            (_, Some(part)) => Outcome::Set(vec![(action, self.settings.with_part(action, part, value)?)]),
            (_, None) if value.is_empty() && self.param(action).needs_value() => {
                return Err(problem!("problem.value").allowing(self.param(action).kind));
            }
            (_, None) => Outcome::Set(vec![(action, value.into())]),
        };
        if action == "seek" {
            self.playing = None;
        }
        let mut values = self.settings.typed.clone();
        match outcome {
            Outcome::Done => Ok(()),
            Outcome::Set(changes) => {
                for (name, _) in &changes {
                    self.param(name).replaces.iter().for_each(|name| values.set(name, None));
                }
                changes.iter().for_each(|(name, value)| values.set(name, Some(value)));
                self.apply(values)
            }
            Outcome::Restart(names) => {
                names.iter().for_each(|name| values.set(name, self.authored.get(name)));
                self.rebuild(self.read(values)?, None)
            }
            Outcome::Reseed(names) => {
                names.iter().for_each(|name| values.set(name, self.authored.get(name)));
                values.set("seed", None);
                self.apply(values)
            }
        }
    }

    fn param(&self, name: &str) -> &'static Param {
        self.settings.entry(name).0
    }

    fn read(&self, values: Values) -> Result<Settings, Problem> {
        read_settings(self.settings.definition, values, self.entropy)
    }

    fn apply(&mut self, values: Values) -> Result<(), Problem> {
        let settings = self.read(values)?;
        if settings.same_model(&self.settings) {
            self.figure.restyle(&settings);
            self.settings = settings;
            return Ok(());
        }
        let play = self.figure.keeps_play(&self.settings, &settings).then(|| self.figure.play());
        self.rebuild(settings, play)
    }

    fn rebuild(&mut self, settings: Settings, play: Option<Play>) -> Result<(), Problem> {
        let playing = self.playing.filter(|_| play.is_some());
        (self.settings, self.figure) = build(settings, &play.unwrap_or_default())?;
        self.playing = playing;
        Ok(())
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// Lets time pass while playing, and says whether anything changed. Play stops when a step is refused.
    pub fn tick(&mut self, seconds: f64) -> bool {
        let Some(owed) = self.playing.filter(|_| self.backlog.is_none()) else { return false };
        let owed = owed + seconds * self.settings.number("speed");
        self.playing = Some(owed.fract());
        let most =
            self.figure.pace("step", &self.settings).map_or(usize::MAX, |pace| SLICES_IN_A_TICK * pace.slice);
        if owed >= 1.0
            && self.perform("step", None, &most.min(owed as usize).to_string()).is_err()
            && self.perform("step", None, "1").is_err()
        {
            self.playing = None;
        }
        owed >= 1.0
    }

    pub fn is_busy(&self) -> bool {
        self.progress().is_some()
    }

    pub fn progress(&self) -> Option<f64> {
        self.backlog.as_ref().map(Backlog::progress).or_else(|| self.figure.progress())
    }

    pub fn work(&mut self) {
        if self.backlog.is_some() { self.carry_on() } else { self.figure.work() }
    }

    pub fn divisible(&mut self) -> Option<&mut dyn Divisible> {
        self.figure.divisible()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn state(&self) -> Value {
        let mut state = self.figure.state(&self.settings);
        if let Value::Object(fields) = &mut state {
            fields.insert(0, ("seed", self.settings.text("seed").into()));
        }
        state
    }

    pub fn sheet(&self) -> Sheet<'_> {
        self.figure.sheet(&self.settings)
    }

    pub fn history(&self) -> Sheet<'_> {
        self.figure.history()
    }

    /// `width` is in em. A `still` view is for export or print.
    pub fn view(&self, text: &Text, width: f64, still: bool) -> View {
        let context = Context {
            settings: &self.settings,
            authored: &self.authored,
            text,
            width,
            playing: self.is_playing(),
            can_undo: !self.undo.is_empty() && self.figure.locked("undo").is_none(),
            still,
        };
        let mut hidden = self.settings.hidden().unwrap_or_default();
        hidden.extend((!self.settings.definition.uses_luck).then_some("seed"));
        let mut settings = context.form();
        self.figure.arrange_settings(&mut settings, &context);
        settings
            .retain(|control| self.figure.locked(control.action.split('.').next().unwrap_or("")).is_none());
        let view = View {
            title: self.figure.title(&context),
            blocks: self.figure.view(&context),
            settings,
            seed: self.settings.text("seed").into(),
            theme: self.settings.text("theme").into(),
            progress: self.progress(),
            hidden,
        };
        view.without_hidden()
    }

    pub fn snapshot(&self) -> Snapshot {
        let stored = self.settings.definition.all_params().filter(|param| param.place != Place::Page);
        // A blank stands for the default, and must not come back as given. A flag's means on.
        let given = stored.filter(|param| match param.kind {
            Kind::Flag => self.settings.typed.get(param.name).is_some(),
            _ => self.settings.is_given(param.name),
        });
        let values =
            Values(given.map(|param| (param.name.into(), self.settings.spelt(param.name))).collect());
        Snapshot { figure: self.settings.definition.name.into(), values, play: self.figure.play() }
    }

    /// The same figure and seed for someone else to start on.
    pub fn unplayed(&self) -> Snapshot {
        let mut snapshot = Snapshot { play: Play::default(), ..self.snapshot() };
        snapshot.values.0.retain(|(name, _)| !self.param(name).personal);
        snapshot
    }

    /// Goes back to a snapshot of this same figure, under the present attributes.
    pub fn restore(&mut self, snapshot: Snapshot) -> Result<(), Problem> {
        let values = with_page_values(self.settings.definition, snapshot.values, &self.attributes);
        self.rebuild(self.read(values)?, Some(snapshot.play))
    }
}

impl Param {
    /// A flag alone means on, and a parameter with no default can be blanked.
    fn needs_value(&self) -> bool {
        self.kind != Kind::Flag && !self.default.is_empty()
    }
}

/// The values and play that a set of attributes stands for.
fn authored(definition: &Definition, attributes: &Values) -> Result<(Values, Play), Problem> {
    let Some(code) = attributes.get("replay").filter(|code| !code.trim().is_empty()) else {
        return Ok((attributes.clone(), Play::default()));
    };
    let snapshot = Snapshot::from_code(code)?;
    if snapshot.figure != definition.name {
        return Err(problem!("replay.other", figure = snapshot.figure).about("replay"));
    }
    // A setting that this release lacks would be dropped, and the figure open as something else.
    if !snapshot.values.0.iter().all(|(name, _)| definition.all_params().any(|param| param.name == name)) {
        return Err(problem!("replay.later").about("replay"));
    }
    Ok((with_page_values(definition, snapshot.values, attributes), snapshot.play))
}

fn with_page_values(definition: &Definition, mut values: Values, attributes: &Values) -> Values {
    for param in definition.all_params().filter(|param| param.place == Place::Page) {
        values.set(param.name, attributes.get(param.name));
    }
    values
}

/// Reads values, with a fresh six-digit seed if they have none.
fn read_settings(
    definition: &'static Definition,
    mut values: Values,
    entropy: fn() -> u32,
) -> Result<Settings, Problem> {
    values.set("replay", None);
    if values.get("seed").is_none_or(|seed| seed.trim().is_empty()) {
        values.set("seed", Some(&(100_000 + entropy() % 900_000).to_string()));
    }
    Settings::read(definition, values.clone()).map_err(|problem| problem.quoting(|name| values.get(name)))
}

fn build(settings: Settings, play: &Play) -> Result<(Settings, Box<dyn Figure>), Problem> {
    match (settings.definition.create)(&settings, play) {
        Ok(figure) => Ok((settings, figure)),
        Err(problem) => Err(problem.quoting(|name| settings.typed.get(name))),
    }
}
