//! The catalogue of everything a reader is told, by key, in one language.

use std::borrow::Cow;
use std::fmt::Display;

/// Switches bold on and off inside a sentence. Templates write it as `**`; what is filled into them cannot.
pub const BOLD: char = '\u{1}';

#[derive(Clone, Debug)]
pub struct Text {
    /// Sorted by key.
    entries: Vec<(&'static str, Cow<'static, str>)>,
    pub(crate) decimal: String,
    pub(crate) group: String,
}

/// The text for a key, with each `{name}` filled in: `say!(text, "arms.pull", arm = 2)`.
#[macro_export]
macro_rules! say {
    ($text:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.saying($key)$(.with(stringify!($name), &$value))*.finish()
    };
}

impl Text {
    /// The kit's own English, plus further sources of `key = text` lines.
    pub fn english(sources: impl IntoIterator<Item = &'static str>) -> Self {
        let mut text = Self { entries: Vec::new(), decimal: ".".into(), group: ",".into() };
        for source in [include_str!("en.txt"), include_str!("methods.en.txt")].into_iter().chain(sources) {
            for (key, template) in source.lines().filter_map(|line| line.split_once(" = ")) {
                let place = text.position(key);
                debug_assert!(place.is_err(), "the key {key} is defined twice");
                text.entries.insert(place.unwrap_or_else(|at| at), (key, template.into()));
            }
        }
        text
    }

    /// A copy in another language; keys that it leaves out, or gets wrong, stay as they are.
    pub fn translated(&self, entries: &[(String, String)], decimal: &str, group: &str) -> Self {
        let mut text = Self { entries: self.entries.clone(), decimal: decimal.into(), group: group.into() };
        for (key, template) in entries {
            if let Ok(at) = self.position(key)
                && can_replace(template, &self.entries[at].1)
            {
                text.entries[at].1 = template.clone().into();
            }
        }
        text
    }

    pub fn entries(&self) -> &[(&'static str, Cow<'static, str>)] {
        &self.entries
    }

    fn position(&self, key: &str) -> Result<usize, usize> {
        self.entries.binary_search_by(|entry| entry.0.cmp(key))
    }

    pub fn find(&self, key: &str) -> Option<&str> {
        self.position(key).ok().map(|at| &*self.entries[at].1)
    }

    pub fn get(&self, key: &str) -> String {
        self.fill(key, &[])
    }

    /// A figure's own text for `name`, or else the one that figures have in common.
    pub fn scoped(&self, figure: &str, name: &str) -> String {
        let own = format!("{figure}.{name}");
        let key = if self.find(&own).is_some() { own } else { format!("common.{name}") };
        debug_assert!(self.find(&key).is_some(), "add {figure}.{name} to the figure's en.txt and es.txt");
        self.get(&key)
    }

    /// A count with its noun: the key's `.one` form for 1, with `{count}` filled in.
    pub fn counted(&self, key: &str, count: impl Into<f64>) -> String {
        let count = count.into();
        let key = if count == 1.0 { format!("{key}.one") } else { key.into() };
        say!(self, &key, count = self.short(count))
    }

    pub fn saying<'a>(&'a self, key: &'a str) -> Box<Saying<'a>> {
        Box::new(Saying { text: self, key, values: Vec::new() })
    }

    pub fn fill(&self, key: &str, values: &[(&str, String)]) -> String {
        debug_assert!(self.find(key).is_some(), "no text for the key {key}");
        let template = self.find(key).unwrap_or(key).replace("**", BOLD.encode_utf8(&mut [0; 4]));
        let mut pieces = template.split('{');
        let mut filled = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
            let value = values.iter().find(|value| value.0 == name);
            debug_assert!(value.is_some(), "no value for {name} in {key}");
            filled += &value.map_or_else(|| format!("{{{name}}}"), |value| value.1.clone());
            filled += rest;
        }
        filled
    }
}

/// The template says something, and asks only for values that the original has.
fn can_replace(template: &str, original: &str) -> bool {
    let is_known = |piece: &str| {
        piece.split_once('}').is_some_and(|(name, _)| original.contains(&format!("{{{name}}}")))
    };
    !template.is_empty() && template.split('{').skip(1).all(is_known)
}

/// What [`say!`] gathers. It is passed on in a box, so that each value costs its caller one short call.
pub struct Saying<'a> {
    text: &'a Text,
    key: &'a str,
    values: Vec<(&'a str, String)>,
}

impl<'a> Saying<'a> {
    #[inline(never)]
    pub fn with(mut self: Box<Self>, name: &'a str, value: &(impl Display + ?Sized)) -> Box<Self> {
        self.values.push((name, value.to_string()));
        self
    }

    #[expect(clippy::boxed_local, reason = "unboxing here spares every caller the code")]
    pub fn finish(self: Box<Self>) -> String {
        self.text.fill(self.key, &self.values)
    }
}
