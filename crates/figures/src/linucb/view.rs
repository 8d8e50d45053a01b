//! The figure from top to bottom, and the decision in words and numbers.

use super::model::Model;
use super::{FEATURE, INKS, outcome, planes};
use bandit_kit::view::{Block, Cell, Table};
use bandit_kit::{Context, Text, say};
use bandit_sim::linucb::{Vector, dot};

pub fn blocks(model: &Model, context: &Context) -> Vec<Block> {
    let (has_room, x) = (model.track.admit(1).is_ok(), model.x());
    let planes = vec![planes::contexts(model, context).into(), planes::weights(model, context).into()];
    let mut outcomes = vec![outcome::scores(model, context).into()];
    let has_regret = model.track.revealed || !(context.still || context.hides("reveal"));
    let mut regret = has_regret.then(|| outcome::regret(model, context).into());
    // On a phone the regret goes under the buttons, which then share a screen with the planes.
    if context.width >= 36.0 {
        outcomes.extend(regret.take());
    }
    let mut blocks = vec![
        Block::Columns(planes),
        Block::Columns(outcomes),
        Block::Sentence(tell(model, context)),
        Block::Controls(vec![
            context.button("step").enabled(has_room),
            context.play_button().enabled(has_room),
            context.control("contexts"),
            context.reveal_button(model.track.revealed).apart(),
            context.button("reset"),
            context.button("new"),
        ]),
        Block::Controls(vec![
            context.slider("feature.1", "x₁".into(), FEATURE, x[0]),
            context.slider("feature.2", "x₂".into(), FEATURE, x[1]),
            context.control("alpha"),
        ]),
        Block::Controls(vec![
            context.timeline(0, model.track.now, model.track.furthest()),
            context.control("working"),
            context.undo_button(),
        ]),
    ];
    if let Some(chart) = regret {
        blocks.insert(4, chart);
    }
    if context.settings.flag("working") {
        blocks.push(Block::Table(working(model, context)));
    }
    blocks
}

pub fn vector(x: Vector, text: &Text) -> String {
    format!("({})", text.listed(&[text.fixed(x[0], 2), text.fixed(x[1], 2)]))
}

/// An arm's index in this round's context, worked out.
pub fn arithmetic(model: &Model, arm: usize, text: &Text) -> String {
    let (ridge, x) = (&model.game.arms[arm], model.x());
    format!(
        "{} + {} × {} = {}",
        text.fixed(ridge.estimate(x), 3),
        text.short(model.alpha),
        text.fixed(ridge.width(x), 3),
        text.fixed(ridge.index(x, model.alpha), 3)
    )
}

fn tell(model: &Model, context: &Context) -> String {
    let (text, x, next) = (context.text, model.x(), model.next());
    let Some(last) = model.rounds.last() else { return say!(text, "linucb.begin", x = vector(x, text)) };
    let (arms, favourite) = (&model.game.arms, model.game.choose(x, 0.0));
    let why = match model.winner(x) {
        None => "linucb.ties",
        Some(_) if arms[favourite].estimate(x) > arms[next].estimate(x) => "linucb.explores",
        Some(_) if model.alpha * arms[next].width(x) > arms[next].estimate(x).abs() => "linucb.unsure",
        Some(_) => "linucb.exploits",
    };
    let mut why = say!(text, why, arm = favourite + 1);
    // The figure's point: many pulls can leave half of an arm's first bonus, in a direction that they missed.
    if let Some(arm) = arms
        .iter()
        .position(|arm| arm.pulls >= 20 && model.alpha * arm.width(x) > model.alpha * dot(x, x).sqrt() / 2.0)
    {
        let bonus = text.fixed(model.alpha * arms[arm].width(x), 2);
        why = format!(
            "{why} {}",
            say!(text, "linucb.blind", pulls = arms[arm].pulls, arm = arm + 1, bonus = bonus)
        );
    }
    say!(
        text,
        "linucb.pulled",
        last = last.arm + 1,
        reward = text.fixed(last.reward, 2),
        x = vector(x, text),
        next = next + 1,
        estimate = text.fixed(arms[next].estimate(x), 2),
        bonus = text.fixed(model.alpha * arms[next].width(x), 2),
        why = why
    )
}

fn working(model: &Model, context: &Context) -> Table {
    let (text, mut rows) = (context.text, Vec::new());
    for (arm, ridge) in model.game.arms.iter().enumerate() {
        let note = (arm == model.next()).then(|| context.label("working.next"));
        let mut row = vec![
            Cell::new((arm + 1).to_string()).swatch(INKS[arm]).note(note),
            Cell::new(format!("{} {}", vector(ridge.a[0], text), vector(ridge.a[1], text))),
            Cell::new(vector(ridge.b, text)),
            Cell::new(vector(ridge.weights(), text)),
            Cell::new(arithmetic(model, arm, text)),
        ];
        if context.width < 36.0 {
            row.drain(1..4);
        }
        rows.push(row);
    }
    let mut head = vec![context.label("working.arm")];
    for name in &["A", "b", "θ̂ = A⁻¹b", "xᵀθ̂ + α√(xᵀA⁻¹x)"][5 - rows[0].len()..] {
        head.push((*name).into());
    }
    Table { head, rows }
}
