//! The figure from top to bottom, and the decision in words and numbers.

use super::model::Model;
use bandit_kit::view::{Block, Cell, Table};
use bandit_kit::{Context, say};
use bandit_sim::gp::{POINTS, place};

pub fn blocks(model: &Model, context: &Context) -> Vec<Block> {
    let has_room = model.track.admit(1).is_ok();
    let mut blocks = vec![
        super::chart::posterior(model, context).into(),
        Block::Sentence(tell(model, context)),
        Block::Controls(vec![
            context.button("step").enabled(has_room),
            context.play_button().enabled(has_room),
            context.reveal_button(model.track.revealed).apart(),
            context.button("reset"),
            context.button("new"),
        ]),
        Block::Controls(vec![context.control("lengthscale"), context.control("noise")]),
        Block::Controls(vec![
            context.control("beta"),
            context.control("at"),
            context.button("sample").enabled(has_room),
        ]),
        Block::Controls(vec![
            context.timeline(0, model.track.now, model.track.furthest()),
            context.control("working"),
            context.undo_button(),
        ]),
    ];
    if context.settings.flag("working") {
        blocks.push(Block::Table(peaks(model, context)));
    }
    blocks
}

/// The index at a point, worked out.
pub fn arithmetic(model: &Model, point: usize, context: &Context) -> String {
    let (text, posterior) = (context.text, &model.posterior);
    format!(
        "{} + {} × {} = {}",
        text.fixed(posterior.mean[point], 3),
        text.short((1000.0 * context.settings.number("beta").sqrt()).round() / 1000.0),
        text.fixed(posterior.sd[point], 3),
        text.fixed(posterior.index[point], 3)
    )
}

pub fn tell(model: &Model, context: &Context) -> String {
    let (text, next, mean) = (context.text, model.next(), &model.posterior.mean);
    let Some((last, value)) = model.last else { return context.label("begin") };
    // A mean within the assumed noise of the highest is as good as it, to a reader.
    let explores = mean[model.favourite()] - mean[next] > context.settings.number("noise");
    say!(
        text,
        "gp.sampled",
        last = text.fixed(place(last), 2),
        value = text.fixed(value, 2),
        next = text.fixed(place(next), 2),
        mean = text.fixed(mean[next], 2),
        bonus = text.fixed(model.posterior.index[next] - mean[next], 2),
        why = context.label(if explores { "explores" } else { "exploits" })
    )
}

/// The candidates are the peaks of the index.
fn peaks(model: &Model, context: &Context) -> Table {
    let (index, next, mut rows) = (&model.posterior.index, model.next(), Vec::new());
    for point in 0..POINTS {
        let rises = |from: usize| index.get(from).is_none_or(|&other| index[point] > other);
        if point == next || (rises(point.wrapping_sub(1)) && rises(point + 1)) {
            let note = (point == next).then(|| context.label("working.next"));
            rows.push(vec![
                Cell::new(context.text.fixed(place(point), 2)).note(note),
                Cell::new(arithmetic(model, point, context)),
            ]);
        }
    }
    Table { head: vec![context.label("peak"), context.label("index")], rows }
}
