//! Two squares: the plane of contexts with the arm that wins in each, and the plane of weights.

use super::INKS;
use super::model::Model;
use super::view::vector;
use bandit_kit::view::{Axis, Chart, Glyph, Ink, Margin, Mark, Ticks};
use bandit_kit::{Context, say};
use bandit_sim::linucb::{Vector, dot, polar};

const ORIGIN: Vector = [0.0; 2];
/// Only the latest contexts are drawn.
const MOST_DOTS: usize = 300;

/// A square plot in half the figure's width, from `-reach` to `reach` each way.
fn plane(id: &'static str, symbol: &str, reach: f64, description: String, context: &Context) -> Chart {
    let (is_narrow, column) = (context.is_narrow(), (context.width - 1.0) / 2.0);
    let (left, right, bottom) = if is_narrow { (0.0, 0.0, 0.6) } else { (1.8, 1.0, 1.9) };
    let side = (column - left - right).clamp(1.0, 17.0);
    let spare = (column - left - right - side).max(0.0) / 2.0;
    let axis = || Axis::linear(-reach, reach).ticks(if is_narrow { Ticks::None } else { Ticks::Whole });
    let mut chart = Chart::new(id, side + 1.7 + bottom, axis(), axis().without_grid(), description);
    chart.margin = Margin { left: left + spare, right: right + spare, top: 1.7, bottom };
    let title = context.label(&format!("plane.{id}{}", if is_narrow { ".short" } else { "" }));
    chart.add(Mark::label([-reach, reach], title, Ink::Text).right(0.0).up(0.9).bold(true));
    let (across, up) = (Mark::label([reach, 0.0], format!("{symbol}₁"), Ink::Muted), format!("{symbol}₂"));
    chart.add(across.left(0.2).up(-0.7).dodging());
    chart.add(Mark::label([0.0, reach], up, Ink::Muted).right(0.7).up(-0.7).dodging());
    for end in [[reach, 0.0], [0.0, reach]] {
        chart.add(Mark::line(vec![[-end[0], -end[1]], end], Ink::Grey).size(0.06).opacity(0.5));
    }
    chart
}

/// Calls `each` with every run of directions that one arm wins, in shares of a turn. An index grows in
/// proportion to the length of x, so the direction alone decides.
fn sectors(winner: &dyn Fn(Vector) -> Option<usize>, each: &mut dyn FnMut(Option<usize>, f64, f64)) {
    const STEPS: usize = 360;
    let turn = |step: usize| step as f64 / STEPS as f64;
    let winners: Vec<_> = (0..STEPS).map(|step| winner(polar(1.0, turn(step) + 0.5 * turn(1)))).collect();
    let first = (1..STEPS).find(|&step| winners[step] != winners[0]).unwrap_or(0);
    let mut from = first;
    for step in first + 1..=first + STEPS {
        if step == first + STEPS || winners[step % STEPS] != winners[from % STEPS] {
            each(winners[from % STEPS], turn(from), turn(step));
            from = step;
        }
    }
}

pub fn contexts(model: &Model, context: &Context) -> Chart {
    let (text, x) = (context.text, model.x());
    let description = say!(text, "linucb.contexts.description", x = vector(x, text), arm = model.next() + 1);
    let mut chart = plane("contexts", "x", 1.0, description.clone(), context);
    chart.drag = Some("drag");
    sectors(&|x| model.winner(x), &mut |winner, from, to| {
        let (ink, mut outline) = (winner.map_or(Ink::Grey, |arm| INKS[arm]), vec![ORIGIN]);
        for step in 0..=8 {
            outline.push(polar(2.0, from + (to - from) * f64::from(step) / 8.0));
        }
        chart.add(Mark::area(outline, ink).opacity(if winner.is_some() { 0.2 } else { 0.1 }));
        if to - from > 0.04 {
            let name = match winner {
                None => context.label("tie"),
                Some(arm) if context.is_narrow() => (arm + 1).to_string(),
                Some(arm) => say!(text, "common.arm", arm = arm + 1),
            };
            let turn = (from + to) / 2.0;
            // Out toward a corner where there is one, clear of the contexts.
            let [across, up] = polar(1.0, turn);
            let mut at = polar((0.68 / across.abs()).min(0.76 / up.abs()), turn);
            // Contexts from one direction crowd the x₁ axis.
            if at[0] > 0.0 && at[1].abs() < 0.35 && to - from > 0.2 {
                at[1] = 0.35f64.copysign(at[1]);
            }
            // It gives way to the handle, which it would otherwise cover.
            if (at[0] - x[0]).abs() < 0.28 && (at[1] - x[1]).abs() < 0.16 {
                at[1] = x[1] + 0.2f64.copysign(-x[1]);
            }
            chart.add(Mark::label(at, name, ink).bold(true).backed().dodging());
        }
    });
    if model.track.revealed {
        let mut name = Some(context.label("border")).filter(|_| !context.is_narrow());
        sectors(&|x| Some(model.game.best(x)), &mut |_, from, _| {
            if let Some(name) = name.take() {
                chart.add(Mark::label(polar(0.4, from), name, Ink::Aqua).backed().dodging());
            }
            chart.add(Mark::line(vec![ORIGIN, polar(2.0, from)], Ink::Aqua).size(0.12).dashed());
        });
    }
    let size = if context.is_narrow() { 0.11 } else { 0.16 };
    for round in &model.rounds[model.rounds.len().saturating_sub(MOST_DOTS)..] {
        chart.add(Mark::dot(round.x, INKS[round.arm]).size(size).opacity(0.8));
    }
    if let Some(last) = model.rounds.last() {
        chart.add(Mark::glyphs(Glyph::Ring, vec![last.x], Ink::Orange).size(0.28));
    }
    chart.add(Mark::line(vec![ORIGIN, x], Ink::Text).size(0.12).key("x", 0));
    chart.add(Mark::dot(x, Ink::Text).size(0.42).key("x", 1).tip(description));
    let name = if context.still || context.hides("drag") || model.game.t > 0 {
        "x".into()
    } else {
        context.label("hint")
    };
    chart.add(
        Mark::label(x, name, Ink::Text)
            .up(if (x[1] < 0.0) == (x[1].abs() < 0.8) { -1.1 } else { 1.1 })
            .bold(true)
            .backed()
            .dodging()
            .key("x", 2),
    );
    chart
}

pub fn weights(model: &Model, context: &Context) -> Chart {
    let (text, x, alpha) = (context.text, model.x(), model.alpha);
    // Whole halves, so that the plot seldom rescales.
    let mut reach = (2.0 * alpha + 0.4).ceil().max(3.0) / 2.0;
    let mut tips = Vec::new();
    for (arm, ridge) in model.game.arms.iter().enumerate() {
        let [first, second] = ridge.weights();
        reach = reach.max((2.0 * first.abs().max(second.abs())).ceil() / 2.0);
        let (theta, bonus) = (vector(ridge.weights(), text), text.fixed(alpha * ridge.width(x), 2));
        tips.push(say!(text, "linucb.weights.tip", arm = arm + 1, theta = theta, bonus = bonus));
    }
    let mut chart = plane("weights", "θ", reach, tips.join(". "), context);
    chart.marks.insert(0, Mark::rect([-reach, -reach], [reach, reach], Ink::Surface).opacity(0.6));
    let length = dot(x, x).sqrt();
    if length > 0.0 {
        let end = [0.92 * reach * x[0] / length, 0.92 * reach * x[1] / length];
        chart.add(Mark::line(vec![ORIGIN, end], Ink::Text).thin().key("x", 0));
        chart.add(Mark::label(end, "x".into(), Ink::Text).bold(true).backed().dodging().key("x", 1));
    }
    for (arm, ridge) in model.game.arms.iter().enumerate() {
        // Each point of an ellipse is the optimistic one for some direction.
        let rim: Vec<_> = (0..=180)
            .map(|step| ridge.optimistic_weights(polar(1.0, f64::from(step) / 180.0), alpha))
            .collect();
        chart.add(Mark::area(rim.clone(), INKS[arm]).opacity(0.1).key("inside", arm));
        chart.add(Mark::line(rim, INKS[arm]).size(0.1).key("rim", arm));
    }
    for (arm, tip) in tips.into_iter().enumerate() {
        let (ridge, name) = (&model.game.arms[arm], (arm + 1).to_string());
        let centre = ridge.weights();
        chart.add(
            Mark::line(vec![centre, ridge.optimistic_weights(x, alpha)], Ink::Yellow)
                .size(0.2)
                .key("bonus", arm),
        );
        if model.track.revealed {
            let truth = model.game.truth[arm];
            let tip = say!(text, "linucb.truth.tip", arm = name, theta = vector(truth, text));
            chart.add(Mark::line(vec![centre, truth], Ink::Aqua).thin().dashed().key("error", arm));
            chart.add(Mark::glyphs(Glyph::Ring, vec![truth], Ink::Aqua).size(0.26).tip(tip));
            if arm == 0 {
                chart.add(Mark::end_label(truth, context.label("true"), Ink::Aqua).backed());
            }
        }
        chart.add(Mark::dot(centre, Ink::Blue).size(0.22).key("centre", arm).tip(tip));
        chart.add(
            Mark::label(centre, name, INKS[arm])
                .left(0.6)
                .up(0.6)
                .bold(true)
                .backed()
                .dodging()
                .key("name", arm),
        );
    }
    chart
}
