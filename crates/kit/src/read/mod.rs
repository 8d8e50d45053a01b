//! Numbers, lists and methods, read as people type them. What could mean two things is refused.

mod formula;
mod list;
mod method;
mod number;

pub use list::{items, tallies};
pub(crate) use method::range_of;
pub use method::{method, methods, retuned};
pub use number::{plain, single};

use crate::{Problem, problem};

/// The one of `names` that was typed, in any case and with any kind of dash or space.
pub fn name<'a>(typed: &str, names: &[&'a str]) -> Result<&'a str, Problem> {
    if let Some(name) = names.iter().find(|&&name| name == typed) {
        return Ok(name);
    }
    match nearest(typed, names) {
        Some((0, name)) => Ok(name),
        Some((_, name)) => Err(problem!("read.misspelt", item = typed.trim(), nearest = name)),
        None => Err(problem!("read.unknown", item = typed.trim())),
    }
}

/// The name that was most likely meant, with its distance in edits.
fn nearest<'a>(typed: &str, names: &[&'a str]) -> Option<(usize, &'a str)> {
    let letters = |name: &str| -> String {
        name.chars().filter(|letter| letter.is_alphanumeric()).take(64).collect::<String>().to_lowercase()
    };
    let wanted = letters(typed);
    // Likeliest first: a slip of the finger, an abbreviation, a name with more added, a rough likeness.
    let rank = |name: &'a str| {
        let (known, is_word) = (letters(name), wanted.len() > 2);
        let distance = strsim::osa_distance(&wanted, &known);
        let mut rest = known.chars();
        let kinds = [
            distance <= wanted.len().min(4) / 2,
            is_word && wanted.chars().all(|letter| rest.any(|other| other == letter)),
            is_word && wanted.contains(&known),
            2 * distance <= wanted.len(),
        ];
        Some((kinds.iter().position(|&fits| fits)?, distance, name))
    };
    names.iter().copied().filter_map(rank).min().map(|(_, distance, name)| (distance, name))
}

/// An attribute that is present with no value is on.
pub fn flag(typed: &str) -> Result<bool, Problem> {
    match typed.trim().to_lowercase().as_str() {
        "" | "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" => Ok(false),
        _ => Err(problem!("read.unknown", item = typed.trim())),
    }
}

/// The text inside one pair of brackets around the whole, if it has them.
fn unbracketed(typed: &str) -> &str {
    let typed = typed.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
    let inside = |(open, close): (char, char)| typed.strip_prefix(open)?.strip_suffix(close);
    [('[', ']'), ('(', ')'), ('{', '}')].into_iter().find_map(inside).unwrap_or(typed).trim()
}
