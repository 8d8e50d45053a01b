//! The figure from top to bottom, and its main chart.

use super::model::{Model, Moment};
use super::weights;
use bandit_kit::view::{Axis, Block, Chart, Glyph, Ink, Mark, Point, Ticks, round_up};
use bandit_kit::{Context, say};

pub fn blocks(model: &Model, context: &Context) -> Vec<Block> {
    let estimates = estimates(model, context);
    let [sample, stepped] = weights::charts(model.n, &estimates, context);
    let play = vec![
        context.button("step").enabled(model.has_room(1)),
        context.play_button().enabled(model.has_room(1)),
        context.control("motion"),
        context.control("alpha"),
    ];
    let back =
        vec![context.timeline(0, model.n, model.furthest()), context.undo_button(), context.button("reset")];
    vec![
        estimates.into(),
        Block::Sentence(tell(model, context)),
        sample.into(),
        stepped.into(),
        Block::Controls(play),
        Block::Controls(back),
    ]
}

fn estimates(model: &Model, context: &Context) -> Chart {
    let (text, moments, start) = (context.text, model.moments(), context.settings.number("start"));
    let last = round_up((model.n as f64).max(20.0));
    // Half a step of room at each end, for the bars beneath.
    let x = Axis::linear(-0.025 * last, 1.025 * last).ticks(Ticks::Whole).title(context.label("axis.n"));
    let y = Axis::linear(start.floor().min(0.0), start.ceil().max(1.0)).title(context.label("axis.reward"));
    let reading = |n: usize| {
        let [truth, sample, stepped] =
            [moments[n].truth, moments[n].sample_mean, moments[n].stepped].map(|at| text.fixed(at, 3));
        say!(
            text,
            "estimate.reading",
            n = text.short(n as f64),
            truth = truth,
            sample = sample,
            stepped = stepped
        )
    };
    let mut chart = Chart::new("estimates", context.height(0.36, 13.0, 18.0), x, y, reading(model.n));
    chart.margin.right = if context.is_narrow() { 4.0 } else { 6.6 };

    let shown: Vec<usize> = (0..model.n).step_by(model.n.div_ceil(300).max(1)).chain([model.n]).collect();
    let along =
        |of: fn(&Moment) -> f64| shown.iter().map(|&n| [n as f64, of(&moments[n])]).collect::<Vec<Point>>();
    let rewards = along(|moment| moment.reward).split_off(1);
    chart.add(
        Mark::glyphs(Glyph::Circle, rewards, Ink::Grey)
            .size(if model.n > 60 { 0.13 } else { 0.2 })
            .opacity(0.55),
    );
    let now = moments[model.n];
    let mut truth = along(|moment| moment.truth);
    let is_fixed = context.settings.text("motion") == "fixed";
    truth.extend((is_fixed || model.n == 0).then_some([last, now.truth]));
    let lines = [
        ("truth", truth, Ink::Aqua),
        ("stepped", along(|moment| moment.stepped), Ink::Purple),
        ("sample", along(|moment| moment.sample_mean), Ink::Blue),
    ];
    for (name, points, ink) in lines {
        let end = points[points.len() - 1];
        let label = context.label(&format!("line.{name}{}", if context.is_narrow() { ".short" } else { "" }));
        chart.add(Mark::end_label(end, label, ink).bold(true).backed().key(name, 0));
        if name == "truth" {
            // Over many rewards a moving mean is all zigzag, where dashes are slow and cannot be told apart.
            let line = Mark::line(points, ink);
            chart.add(if is_fixed || model.n <= 2000 { line.size(0.12).dashed() } else { line.thin() });
        } else {
            chart.add(Mark::line(points, ink));
            chart.add(Mark::dot(end, ink).size(0.3).key(name, 1));
        }
    }
    for &n in shown.iter().step_by(shown.len().div_ceil(40)) {
        chart.add(Mark::region([n as f64, chart.y.min], [n as f64, chart.y.max]).tip(reading(n)));
    }
    chart
}

fn tell(model: &Model, context: &Context) -> String {
    let text = context.text;
    let [.., before, now] = model.moments() else {
        return say!(text, "estimate.begin", start = text.short(context.settings.number("start")));
    };
    say!(
        text,
        "estimate.update",
        n = text.short(model.n as f64),
        reward = text.short(now.reward),
        alpha = text.short(context.settings.number("alpha")),
        sample = text.fixed(before.sample_mean, 3),
        new_sample = text.fixed(now.sample_mean, 3),
        stepped = text.fixed(before.stepped, 3),
        new_stepped = text.fixed(now.stepped, 3),
    )
}
