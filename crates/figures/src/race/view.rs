//! The figure from top to bottom. The board stays put as the result opens beneath it.

use super::board::{self, Lane};
use super::marking::hand_in;
use super::model::Model;
use super::result;
use super::setup::regulars;
use bandit_kit::view::{Block, Control, Ink, Widget};
use bandit_kit::{Context, Figure, say};

pub fn blocks(model: &Model, context: &Context) -> Vec<Block> {
    let text = context.text;
    let mut blocks = Vec::new();
    if model.setup.is_assignment {
        blocks.push(Block::Controls(student(model, context)));
    }
    blocks.extend([board::arms(model, context).into(), Block::Sentence(sentence(model, context))]);
    if let Some(code) = hand_in(model, context.settings) {
        let label = context.label(if model.is_practice() { "hand-in.practice" } else { "hand-in" });
        blocks.push(Block::Controls(vec![Control::new("hand-in", label, Widget::Copy { text: code })]));
    }
    if model.has_result() {
        blocks.extend(result::blocks(model, context));
    } else {
        let lane = Lane { name: context.label("you"), ink: Ink::Text, record: &model.own, opening: 0 };
        let heading = say!(text, "race.legend", t = model.own.moves.len(), budget = model.setup.budget);
        blocks.push(board::strip("strip", &lane, heading, model, context).into());
    }
    blocks.push(Block::Controls(controls(model, context)));
    blocks
}

/// The field and Start stay once they are locked, so that the buttons do not move under the first press.
fn student(model: &Model, context: &Context) -> Vec<Control> {
    let name = context.settings.text("student");
    if context.still {
        let key = if model.is_practice() { "race.playing.practice" } else { "race.playing" };
        return vec![Control::remark("", say!(context.text, key, student = name))];
    }
    let field = context.control("student").help(context.label("student.note"));
    let mut controls = vec![field.enabled(model.locked("student").is_none())];
    if model.needs_name || context.authored.get("student").is_none() {
        // Leaving the field for this button is what enters the name.
        let start = Control::button("student", context.label("begin")).value(name).id("begin");
        controls.push(start.primary().enabled(model.needs_name));
    }
    controls
}

fn sentence(model: &Model, context: &Context) -> String {
    let (text, own) = (context.text, &model.own);
    let left = text.counted("common.pulls", model.left() as f64);
    match own.last().zip(own.paid.last()) {
        _ if model.has_result() => result::sentence(model, context),
        Some((arm, &paid)) => say!(text, "race.paid", arm = arm + 1, reward = u8::from(paid), left = left),
        None if model.needs_name => context.label("locked.name"),
        None => say!(text, "race.start", left = left),
    }
}

fn controls(model: &Model, context: &Context) -> Vec<Control> {
    let has_own_means = context.is_authored("means");
    let mut controls = Vec::new();
    if model.first.is_none() {
        controls.push(Control::remark("", context.label("fixed")));
    } else if !model.revealed {
        controls.push(context.button("reveal"));
    } else if model.has_result() && (1..model.setup.budget).contains(&model.takeover) {
        let label = say!(context.text, "race.seek", t = model.takeover);
        controls.push(Control::button("seek", label).value(model.takeover).id("seek"));
    }
    if model.first.is_some() || !model.setup.is_assignment {
        let new = Control::button("new", context.label(if has_own_means { "new.luck" } else { "new" }));
        let is_open = |action| model.locked(action).is_none();
        controls
            .extend([context.button("reset").apart().enabled(is_open("reset")), new.enabled(is_open("new"))]);
    }
    controls
}

pub fn arrange_settings(model: &Model, controls: &mut Vec<Control>, context: &Context) {
    let (methods, regulars) = (context.settings.methods("methods"), regulars());
    let mut methods = methods.iter();
    for control in controls {
        if control.action == "arms" {
            control.widget = context.slider_widget(super::ARMS, model.setup.arms as f64);
        } else if control.action == "methods.remove" {
            control.disabled |= methods.next().is_some_and(|method| regulars.contains(method));
        }
    }
}
