//! The figure from top to bottom.

use super::model::Model;
use super::{history, scores, sentence, truth, working};
use bandit_kit::view::{Block, Control, Widget};
use bandit_kit::{Context, Figure, method_name, read};

/// The methods one tap away. Any other can be typed under Settings.
const AT_HAND: [&str; 3] = ["epsilon-greedy", "ucb1", "thompson"];

pub fn blocks(model: &Model, context: &Context) -> Vec<Block> {
    let decision = model.shown_decision();
    let mut blocks = vec![
        scores::chart(model, &decision, context).into(),
        Block::Sentence(sentence::tell(model, &decision, context)),
        history::strip(model, context).into(),
    ];
    if model.track.revealed {
        blocks.push(history::regret(model, context).into());
    } else if !is_demonstration(context) {
        blocks.push(history::question(model, context).into());
    }
    let (first, made) = (model.start.t() as usize, model.track.furthest());
    let back = vec![
        context.timeline(first, first + model.track.now, first + made),
        context.control("working"),
        context.undo_button(),
    ];
    blocks.extend([Block::Controls(controls(model, context)), Block::Controls(back)]);
    if context.settings.flag("working") {
        blocks.push(Block::Table(working::table(model, &model.game.decision(), context)));
    }
    blocks
}

/// The reader cannot be asked for the best arm, and only watches the method.
pub fn is_demonstration(context: &Context) -> bool {
    context.still || (context.hides("guess") && context.hides("reveal"))
}

pub fn arrange_settings(model: &Model, controls: &mut Vec<Control>, context: &Context) {
    for control in controls.iter_mut().filter(|control| control.action == "arms") {
        control.widget = context.slider_widget(super::ARMS, model.arms() as f64);
    }
    controls.extend(truth::sliders(model, context));
    for control in controls {
        control.group = Some(context.label(match control.action.as_str() {
            "distribution" | "drift" | "swap" | "batch" => "group.kind",
            action if action.starts_with("change") => "group.change",
            _ => "group.game",
        }));
    }
}

fn controls(model: &Model, context: &Context) -> Vec<Control> {
    let can_toggle = if model.track.revealed { !model.asks_first } else { model.locked("reveal").is_none() };
    let has_own_means = context.is_authored("means") && context.settings.text("means") != "random";
    vec![
        method_choice(context),
        context.button("step").enabled(model.has_room(1)),
        context.play_button().enabled(model.has_room(1)),
        context.reveal_button(model.track.revealed).enabled(can_toggle).apart(),
        context.button("reset"),
        Control::button("new", context.label(if has_own_means { "new.luck" } else { "new" })),
    ]
}

/// The author's method and the present one each take the place of their own kind, or else of the first.
fn method_choice(context: &Context) -> Control {
    let current = &context.settings.methods("method")[0];
    let mut methods: Vec<_> = AT_HAND.iter().filter_map(|name| read::method(name).ok()).collect();
    let authored = context.authored.get("method").and_then(|typed| read::method(typed).ok());
    for own in authored.iter().chain([current]) {
        let same_kind = methods.iter().position(|method| method.kind().name == own.kind().name);
        methods[same_kind.unwrap_or(0)] = own.clone();
    }
    let options =
        methods.iter().map(|method| (method.to_string(), method_name(method, context.text))).collect();
    Control::new("method", context.label("method"), Widget::Choice { options, selected: current.to_string() })
}
