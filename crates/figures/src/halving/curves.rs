//! The present bracket's learning curves, each as far as it has been trained.

use super::model::Model;
use bandit_kit::view::{Axis, Chart, Control, Ink, Mark, Point, Ticks, Widget};
use bandit_kit::{Context, say};
use bandit_sim::halving::Candidate;

pub fn chart(model: &Model, context: &Context) -> Chart {
    let (text, search, most) = (context.text, &model.search, f64::from(model.task.most));
    let ((bracket, rung), candidates) = (search.place(), search.candidates());
    let (first, rungs) = (&search.brackets()[0], &search.brackets()[bracket]);
    let mut ticks = Vec::new();
    for rung in first {
        ticks.push((rung.epochs, text.short((rung.epochs * 10.0).round() / 10.0)));
    }
    let x =
        Axis::log(first[0].epochs / 2.0, most).ticks(Ticks::Named(ticks)).title(context.label("axis.epochs"));
    let y = Axis::linear(0.0, 1.0).title(context.label("axis.score"));
    let description =
        say!(text, "halving.curves", count = candidates.len(), best = text.fixed(search.best(), 3));
    let mut chart = Chart::new("curves", context.height(0.42, 17.0, 23.0), x.clone(), y, description);
    (chart.margin.top, chart.margin.right) = (1.8, 3.3);
    for (at, each) in rungs.iter().enumerate() {
        let (top, is_next) = ([each.epochs, 1.0], at == rung + 1);
        chart.add(
            Mark::line(vec![[each.epochs, 0.0], top], if is_next { Ink::Muted } else { Ink::Grid }).thin(),
        );
        let label = if context.width < 4.5 * first.len() as f64 + 7.0 {
            each.configurations.to_string()
        } else {
            say!(
                text,
                if at == 0 { "halving.rung.first" } else { "halving.rung" },
                count = each.configurations
            )
        };
        chart
            .add(Mark::label(top, label, if is_next { Ink::Text } else { Ink::Muted }).up(0.9).bold(is_next));
    }
    let trace = |candidate: &Candidate, to: f64| {
        let (mut points, reach): (Vec<Point>, f64) = (Vec::new(), x.share(to));
        let pieces = (20.0 * reach).ceil();
        for piece in 0..=pieces as usize {
            let epochs = x.at(reach * piece as f64 / pieces);
            points.push([epochs, candidate.curve.at(epochs)]);
        }
        points
    };
    let (mut truly_best, mut leader) = (0, 0);
    for (at, candidate) in candidates.iter().enumerate() {
        if model.track.revealed {
            chart.add(Mark::line(trace(candidate, most), Ink::Aqua).size(0.05).opacity(0.22));
        }
        if candidate.curve.last > candidates[truly_best].curve.last {
            truly_best = at;
        }
        if candidate.score > candidates[leader].score {
            leader = at;
        }
    }
    // The stopped lie under those still in the race, and the one trained last on top.
    for ink in [Ink::Grey, Ink::Blue, Ink::Orange] {
        for (at, candidate) in candidates.iter().enumerate() {
            let is_stopped = candidate.epochs < rungs[rung].epochs;
            let (own, width, opacity) = match model.last {
                Some((last, _)) if last == at => (Ink::Orange, 0.16, 1.0),
                _ if is_stopped => (Ink::Grey, 0.06, 0.45),
                _ => (Ink::Blue, 0.08, 0.6),
            };
            if own == ink {
                chart.add(Mark::line(trace(candidate, candidate.epochs), ink).size(width).opacity(opacity));
                let mut dot = Mark::dot([candidate.epochs, candidate.score], ink).opacity(opacity);
                if search.choices().contains(&at) {
                    dot = dot.on_click("train", at + 1);
                }
                chart.add(dot.size(0.06 + 2.0 * width).tip(reading(at, candidate, context)));
            }
        }
    }
    let front = &candidates[leader];
    chart.add(
        Mark::end_label([front.epochs, front.score], text.fixed(front.score, 3), Ink::Blue)
            .bold(true)
            .backed(),
    );
    if model.track.revealed {
        let best = &candidates[truly_best];
        let (end, label) = (
            [most, best.curve.last],
            say!(
                text,
                if search.brackets().len() > 1 { "halving.truth.bracket" } else { "halving.truth" },
                bracket = bracket + 1,
                number = truly_best + 1,
                score = text.fixed(best.curve.last, 3)
            ),
        );
        chart.description += &format!(" {label}.");
        chart.add(Mark::line(trace(best, most), Ink::Aqua).dashed());
        chart.add(
            Mark::label(end, label.clone(), Ink::Aqua)
                .left(0.6)
                .up(if end[1] < 0.9 { 0.9 } else { -1.1 })
                .bold(true)
                .backed(),
        );
        chart.add(Mark::dot(end, Ink::Aqua).size(0.2).tip(label));
    }
    chart
}

fn reading(at: usize, candidate: &Candidate, context: &Context) -> String {
    let text = context.text;
    let (score, epochs) = (text.fixed(candidate.score, 3), text.short(candidate.epochs));
    say!(text, "halving.reading", number = at + 1, score = score, epochs = epochs)
}

/// The ranking that the algorithm goes by, as a list to train from.
pub fn ranking(model: &Model, context: &Context) -> Control {
    let mut options = Vec::new();
    for &at in model.search.choices() {
        options.push(((at + 1).to_string(), reading(at, &model.search.candidates()[at], context)));
    }
    let is_open = !options.is_empty();
    Control::new("train", context.label("train"), Widget::Select { options, selected: String::new() })
        .enabled(is_open)
}
