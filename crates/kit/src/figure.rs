//! What a figure must supply. It is pure: settings and play in; state and view out.

use crate::param::COMMON;
use crate::view::{Block, Control};
use crate::{Kind, Param, Problem, Range, Settings, Sheet, Text, Value, Values, problem, read};
use serde::{Deserialize, Serialize};

pub type Create = fn(&Settings, &Play) -> Result<Box<dyn Figure>, Problem>;

pub struct Definition {
    /// The element is `<bandit-name>`, and its text keys start with `name.`.
    pub name: &'static str,
    pub params: &'static [Param],
    /// Besides these, there is `undo`, and each parameter's name is an action that sets it.
    /// A figure that lists `play` and
    /// `pause` gets them from the session, and needs a `step` action and a `speed` parameter.
    pub actions: &'static [&'static str],
    /// Whether the seed matters to it, and so is worth showing.
    pub uses_luck: bool,
    /// Its English, as `key = text` lines.
    pub text: &'static str,
    /// Builds the figure as it stands after some play, which may come from a stranger's replay code.
    pub create: Create,
}

impl Definition {
    pub fn all_params(&self) -> impl Iterator<Item = &'static Param> {
        self.params.iter().chain(COMMON)
    }

    /// Everything that `act` takes.
    pub fn action_names(&self) -> Vec<&'static str> {
        let settable = self.all_params().filter(|param| param.place != crate::Place::Page);
        self.actions.iter().copied().chain(["undo"]).chain(settable.map(|param| param.name)).collect()
    }

    pub fn hideable(&self) -> Vec<&'static str> {
        [self.action_names(), vec!["settings", "share", "present"]].concat()
    }
}

/// What the reader has done, as far as the settings do not say it. Replay codes store this, so a
/// figure may add to the end of `numbers` but never change what a position means.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Play {
    /// Choices made, in order: usually arms.
    #[serde(serialize_with = "in_one_piece")]
    pub moves: Vec<u8>,
    pub numbers: Vec<f64>,
}

/// Postcard writes the same bytes as for a list, but copies them at once. A snapshot follows every change.
fn in_one_piece<S: serde::Serializer>(moves: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(moves)
}

impl Play {
    /// The whole number at a position, if it is there, refused if it is above `most`.
    pub fn count(&self, at: usize, most: usize) -> Result<Option<usize>, Problem> {
        match self.numbers.get(at) {
            Some(&number) if number.fract() != 0.0 || !(0.0..=most as f64).contains(&number) => {
                Err(Self::damaged())
            }
            number => Ok(number.map(|&number| number as usize)),
        }
    }

    /// The moves, refused if there are too many or one is not among the choices.
    pub fn moves_below(&self, choices: usize) -> Result<&[u8], Problem> {
        let fits = self.moves.len() <= Range::MOST as usize
            && self.moves.iter().all(|&to| usize::from(to) < choices);
        if fits { Ok(&self.moves) } else { Err(Self::damaged()) }
    }

    pub fn damaged() -> Problem {
        problem!("replay.damaged").about("replay")
    }
}

pub trait Figure {
    /// Does one of the definition's actions. On an error nothing may have changed.
    fn act(&mut self, action: &str, input: Input, settings: &Settings) -> Result<Outcome, Problem>;

    /// Why the reader may not do this now, if so. It is asked of every action, a parameter's included, and
    /// such a parameter leaves Settings. Attributes are the author's, and are never locked.
    fn locked(&self, _action: &str) -> Option<Problem> {
        None
    }

    /// The record from which `create` builds this figure again.
    fn play(&self) -> Play;

    /// Whether the play still makes sense under new settings.
    fn keeps_play(&self, _old: &Settings, _new: &Settings) -> bool {
        true
    }

    /// Hears of a change to cosmetic parameters alone, which rebuilds nothing.
    fn restyle(&mut self, _settings: &Settings) {}

    /// For an action that takes a count and can be slow, how the session may cut a large one into slices.
    fn pace(&self, _action: &str, _settings: &Settings) -> Option<Pace> {
        None
    }

    /// How far a long computation has come, while there is one.
    fn progress(&self) -> Option<f64> {
        None
    }

    /// Does about a millisecond of that computation.
    fn work(&mut self) {}

    /// That computation, if it is large enough to share among threads.
    fn divisible(&mut self) -> Option<&mut dyn Divisible> {
        None
    }

    /// The numbers on screen, as an object.
    fn state(&self, settings: &Settings) -> Value;

    /// The numbers behind the picture.
    fn sheet(&self, settings: &Settings) -> Sheet<'_>;

    /// The steps that the picture plots, where the sheet only sums them up. A CSV has both.
    fn history(&self) -> Sheet<'_> {
        Sheet::from_rows(&[], Vec::new())
    }

    fn view(&self, context: &Context) -> Vec<Block>;

    fn title(&self, context: &Context) -> String {
        context.label("title")
    }

    /// Adjusts the Settings panel, which arrives as made from the parameters.
    fn arrange_settings(&self, _controls: &mut Vec<Control>, _context: &Context) {}
}

pub struct Pace {
    /// The largest count that the figure would not refuse.
    pub room: usize,
    /// A count that takes about a millisecond.
    pub slice: usize,
}

/// A computation in numbered parts, any of which a copy of the figure can do on another thread.
pub trait Divisible {
    /// The parts still to do. [`Figure::work`] does the first.
    fn parts(&self) -> std::ops::Range<u32>;

    /// In the copy: works on a part for about a millisecond, until it returns what the part came to.
    /// An empty result leaves the part to the original.
    fn work_on(&mut self, part: u32) -> Option<Vec<f64>>;

    /// In the original: takes what the first of the parts came to.
    fn take_part(&mut self, numbers: &[f64]);
}

/// What an action asks of the session.
pub enum Outcome {
    Done,
    /// Change these parameters, as the reader could under Settings.
    Set(Vec<(&'static str, String)>),
    /// Start again with no play, and with these parameters as the author gave them.
    Restart(&'static [&'static str]),
    /// Draw a new seed, and put these parameters back as the author gave them.
    Reseed(&'static [&'static str]),
}

impl Outcome {
    /// The value for [`Outcome::Set`] of a list of numbers.
    pub fn list(numbers: &[f64]) -> String {
        crate::settings::spell(numbers, " ")
    }
}

/// The value that came with an action; empty if none did.
#[derive(Clone, Copy)]
pub struct Input<'a>(pub &'a str);

impl Input<'_> {
    pub fn number(self, range: Range) -> Result<f64, Problem> {
        if self.0.is_empty() {
            return Err(problem!("problem.value").allowing(Kind::Number(range)));
        }
        range.read(self.0)
    }

    /// How many times to do something: once, if not given.
    pub fn times(self) -> Result<usize, Problem> {
        if self.0.is_empty() { Ok(1) } else { Ok(self.number(Range::whole(1.0, Range::MOST))? as usize) }
    }

    /// An arm's number as people count, returned as an index.
    pub fn arm(self, arms: usize) -> Result<usize, Problem> {
        Ok(self.number(Range::whole(1.0, arms as f64))? as usize - 1)
    }

    pub fn flag(self) -> Result<bool, Problem> {
        read::flag(self.0).map_err(|problem| problem.allowing(Kind::Flag))
    }

    /// A place on a chart in its data coordinates, then the value of the handle being dragged, if any.
    pub fn point(self) -> Result<([f64; 2], Option<String>), Problem> {
        match read::items(self.0)?.as_slice() {
            [x, y, handle @ ..] if handle.len() < 2 => {
                Ok(([read::plain(x)?, read::plain(y)?], handle.first().cloned()))
            }
            _ => Err(problem!("problem.point")),
        }
    }
}

/// What a view may depend on, besides its figure.
pub struct Context<'a> {
    pub settings: &'a Settings,
    /// The values as the author gave them, before the reader's changes.
    pub authored: &'a Values,
    pub text: &'a Text,
    /// In em, as every length in a view is.
    pub width: f64,
    pub playing: bool,
    pub(crate) can_undo: bool,
    /// The picture will be seen without its controls, exported or printed.
    pub still: bool,
}

impl Context<'_> {
    /// Whether the author left this control out. Hidden controls are removed from a view in any case.
    pub fn hides(&self, action: &str) -> bool {
        self.settings.hidden().is_ok_and(|hidden| hidden.contains(&action))
    }

    /// Whether the author gave this parameter a value, whatever the reader has made of it since.
    pub fn is_authored(&self, name: &str) -> bool {
        self.authored.get(name).is_some_and(|typed| !typed.trim().is_empty())
    }

    /// About a phone's width.
    pub fn is_narrow(&self) -> bool {
        self.width < 30.0
    }

    /// A chart height that follows the width, between two bounds.
    pub fn height(&self, share_of_width: f64, least: f64, most: f64) -> f64 {
        (self.width * share_of_width).clamp(least, most)
    }

    /// The figure's label for one of its parameters or actions.
    pub fn label(&self, name: &str) -> String {
        self.text.scoped(self.settings.definition.name, name)
    }
}
