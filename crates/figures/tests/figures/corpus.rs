//! Stored codes open the same way for good. The files in `corpus/` only ever grow: to add a code, paste it
//! at the end of `codes.txt`, after a blank line, and run the command in [`APPEND`].

use crate::support::*;
use bandit_kit::{Definition, Place, Snapshot, Value};
use std::fs;

const APPEND: &str = "CORPUS=append cargo test -p bandit-figures corpus";
const CODES: &str = "tests/figures/corpus/codes.txt";
const HAND_INS: &str = "tests/figures/corpus/hand-ins.txt";
const DEFAULTS: &str = "tests/figures/corpus/defaults.txt";
/// The fields of a state that say what happened. What a method would do next is no part of the promise.
const LASTING: [&str; 18] = [
    "n", "reward", "draws", "last", "guess", "revealed", "pulls", "wins", "picked", "alpha", "beta",
    "trueMean", "done", "stones", "visits", "row", "column", "seen",
];

fn is_appending() -> bool {
    std::env::var("CORPUS").is_ok_and(|mode| mode == "append")
}

fn stored_params(definition: &Definition) -> impl Iterator<Item = &'static bandit_kit::Param> {
    definition.all_params().filter(|param| param.place != Place::Page)
}

fn fact(name: &str, value: &str) -> String {
    format!("{name} = {value}").trim_end().into()
}

fn lasting_facts(path: &str, value: &Value, facts: &mut Vec<String>) {
    for (at, item) in (1..).zip(value.items()) {
        lasting_facts(&format!("{path}.{at}"), item, facts);
    }
    for (name, field) in value.fields() {
        let path = format!("{path}.{name}");
        match field {
            Value::Number(number) if LASTING.contains(name) => facts.push(fact(&path, &number.to_string())),
            Value::Flag(flag) if LASTING.contains(name) => facts.push(fact(&path, &flag.to_string())),
            _ => lasting_facts(&path, field, facts),
        }
    }
}

/// What a code opens to: its settings, its state, its hidden means, and each pull with its reward.
fn facts_of(code: &str) -> Vec<String> {
    let name = Snapshot::from_code(code).unwrap_or_else(|problem| panic!("{}", problem.tell(&TEXT))).figure;
    let mut session = open(&name, &[("replay", code)]);
    let mut facts = vec![fact("figure", &name)];
    let params = stored_params(bandit_figures::find(&name).unwrap());
    facts.extend(params.map(|param| fact(param.name, &session.settings().spelt(param.name))));
    lasting_facts("state", &session.state(), &mut facts);
    if session.act("reveal", "").is_ok() {
        let means: Vec<String> = column(&session, "arms", "trueMean").iter().map(f64::to_string).collect();
        facts.push(fact("hidden means", &means.join(" ")));
    }
    let mut pulls = Vec::new();
    for t in 1..=session.state()["t"].number().unwrap_or(0.0) as u32 {
        if session.act("seek", &t.to_string()).is_ok()
            && let (Some(arm), Some(reward)) =
                (session.state()["last"].number(), session.state()["reward"].number())
        {
            pulls.push(format!("{arm}:{reward}"));
        }
    }
    facts.extend((!pulls.is_empty()).then(|| fact("arm:reward", &pulls.join(" "))));
    facts
}

/// Checks a file of codes and their facts, and returns its entries.
fn check(path: &str, facts_of: fn(&str) -> Vec<String>) -> Vec<String> {
    let mut entries = Vec::new();
    for entry in fs::read_to_string(path).unwrap().replace('\r', "").trim().split("\n\n") {
        let mut lines: Vec<String> = entry.trim().lines().map(String::from).collect();
        let facts = facts_of(&lines[0]);
        for line in &lines[1..] {
            assert!(facts.contains(line), "{} no longer opens to\n{line}\nbut to {facts:#?}", lines[0]);
        }
        if lines.len() == 1 {
            assert!(is_appending(), "{} is new: run {APPEND}", lines[0]);
            lines.extend(facts);
        }
        entries.push(lines.join("\n") + "\n");
    }
    if is_appending() {
        fs::write(path, entries.join("\n")).unwrap();
    }
    entries
}

#[test]
fn every_stored_hand_in_is_marked_as_it_always_was() {
    let entries = check(HAND_INS, |code| {
        let game = bandit_figures::marking::replay(code).unwrap();
        let own = ["student", "pulls", "wins", "regret"].map(|name| (name, &game[name]));
        let assignment = ["title", "arms"].map(|name| (name, &game["assignment"][name]));
        let facts = own.iter().chain(&assignment).map(|(name, value)| match value {
            Value::Text(text) => fact(name, text),
            number => fact(name, &format!("{:.6}", number.number().unwrap())),
        });
        facts.collect()
    });
    assert!(!entries.is_empty());
}

#[test]
fn every_stored_code_opens_to_what_it_always_did() {
    let entries = check(CODES, facts_of);
    for figure in bandit_figures::FIGURES {
        let heading = format!("\nfigure = {}\n", figure.name);
        let own: Vec<_> = entries.iter().filter(|entry| entry.contains(&heading)).collect();
        assert!(
            !own.is_empty(),
            "add {} to {CODES}, after a blank line, and run {APPEND}",
            played_code(figure)
        );
        assert!(
            !figure.uses_luck || own.iter().any(|entry| entry.contains("\nstate.")),
            "no code pins the state of {}: name the fields that say what happened in LASTING, and append a new code",
            figure.name
        );
    }
}

/// A first code for a new figure, after some of whichever usual action it has.
fn played_code(figure: &Definition) -> String {
    let mut session = open(figure.name, &[]);
    if let Some(action) = ["step", "sample", "pull"].iter().find(|action| figure.actions.contains(action)) {
        act(&mut session, &[format!("{action} 1").as_str(); 10]);
    }
    session.snapshot().to_code()
}

/// A code leaves out what was left to its default, so a changed default would change what it opens.
#[test]
fn no_default_changes() {
    let mut defaults = Vec::new();
    for figure in bandit_figures::FIGURES {
        defaults.extend(
            stored_params(figure)
                .map(|param| fact(&format!("{}.{}", figure.name, param.name), param.default)),
        );
    }
    for figure in bandit_figures::FIGURES {
        for (preset, values) in figure.params.iter().flat_map(|param| param.presets) {
            defaults.extend(
                values.iter().map(|(name, value)| fact(&format!("{}.{preset}.{name}", figure.name), value)),
            );
        }
    }
    for kind in bandit_sim::KINDS {
        let numbered = (1..).zip(kind.params);
        defaults.extend(
            numbered
                .map(|(at, param)| fact(&format!("method.{}.{at}", kind.name), &param.default.to_string())),
        );
    }
    let pinned = fs::read_to_string(DEFAULTS).unwrap();
    for line in pinned.lines() {
        assert!(defaults.iter().any(|default| default == line), "stored codes rely on {line}");
    }
    defaults.retain(|default| !pinned.lines().any(|line| line == default));
    if !defaults.is_empty() {
        assert!(is_appending(), "{defaults:?} are not pinned yet: run {APPEND}");
        fs::write(DEFAULTS, pinned + &defaults.join("\n") + "\n").unwrap();
    }
}
