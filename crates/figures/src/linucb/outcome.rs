//! What the context leads to: each arm's index in it, and over the rounds, regret.

use super::model::Model;
use super::view::arithmetic;
use bandit_kit::view::{Axis, Chart, Control, Ink, Look, Mark, Ticks, round_up};
use bandit_kit::{Context, say};
use bandit_sim::linucb::dot;

const HEIGHT: f64 = 12.5;
const PADS: f64 = 3.1;

pub fn scores(model: &Model, context: &Context) -> Chart {
    let (text, x, arms) = (context.text, model.x(), &model.game.arms);
    let (mut low, mut high, mut names) = (-1.0f64, 1.5f64, Vec::new());
    for (arm, ridge) in arms.iter().enumerate() {
        let truth = if model.track.revealed { dot(x, model.game.truth[arm]) } else { 0.0 };
        low = low.min((2.0 * ridge.estimate(x).min(truth)).floor() / 2.0);
        high = high.max((2.0 * ridge.index(x, model.alpha)).ceil() / 2.0);
        names.push((arm as f64, say!(text, "common.arm", arm = arm + 1)));
    }
    let has_pads = !context.still && !context.hides("pull");
    let across = Axis::linear(-0.5, arms.len() as f64 - 0.5);
    let across = across.ticks(if has_pads { Ticks::None } else { Ticks::Named(names.clone()) });
    let up = Axis::linear(low, high).title(context.label("axis.index"));
    let mut chart =
        Chart::new("scores", if has_pads { HEIGHT - PADS } else { HEIGHT }, across, up, String::new());
    (chart.margin.top, chart.margin.right) = (1.2, 0.2);
    chart.margin.bottom = if has_pads { 0.6 } else { 1.7 };
    for (arm, ridge) in arms.iter().enumerate() {
        let (at, estimate, index) = (arm as f64, ridge.estimate(x), ridge.index(x, model.alpha));
        let tip = format!("{}: {}", names[arm].1, arithmetic(model, arm, text));
        chart.description += &format!("{tip}. ");
        if model.track.revealed {
            let truth = dot(x, model.game.truth[arm]);
            let dashes = Mark::line(vec![[at - 0.3, truth], [at + 0.3, truth]], Ink::Aqua);
            chart.add(dashes.size(0.12).dashed().key("truth", arm));
            if arm == 0 {
                chart.add(
                    Mark::label([0.3, truth], context.label("true"), Ink::Aqua).right(0.2).key("true", 0),
                );
            }
        }
        chart.add(Mark::bar(at, estimate, index, 0.9, Ink::Yellow).key("bonus", arm));
        chart.add(Mark::dot([at, estimate], Ink::Blue).size(0.3).key("estimate", arm));
        let is_next = arm == model.next();
        let label =
            Mark::label([at, index], text.fixed(index, 2), if is_next { Ink::Text } else { Ink::Muted });
        chart.add(label.up(0.9).bold(is_next).backed().key("index", arm));
        chart.add(Mark::region([at - 0.5, low], [at + 0.5, high]).tip(tip));
        let is_last = model.rounds.last().is_some_and(|round| round.arm == arm);
        let pad = Control::button("pull", say!(text, "linucb.pull.arm", arm = arm + 1))
            .value(arm + 1)
            .key(arm + 1)
            .note(text.counted("common.pulls", ridge.pulls))
            .look(if is_last { Look::Marked } else { Look::Plain });
        chart.pads.push(pad.enabled(model.track.admit(1).is_ok()));
    }
    chart
}

/// Until Reveal it holds its place, so that nothing moves then.
pub fn regret(model: &Model, context: &Context) -> Chart {
    let (text, t, totals) = (context.text, model.game.t, model.game.regrets);
    let mut chart = Chart::new("regret", HEIGHT, Axis::bare(0.0, 1.0), Axis::bare(0.0, 1.0), String::new());
    if !model.track.revealed {
        chart.overlay.push(Control::remark("reveal", context.label("hidden")));
        return chart;
    }
    chart.x =
        Axis::linear(0.0, round_up((t as f64).max(20.0))).ticks(Ticks::Whole).title(context.label("axis.t"));
    chart.y =
        Axis::linear(0.0, round_up(totals[0].max(totals[1]).max(1.0))).title(context.label("axis.regret"));
    (chart.margin.top, chart.margin.right, chart.margin.bottom) = (1.2, 6.6, 3.0);
    let own = if model.is_linucbs { "LinUCB".into() } else { context.label("mixed") };
    for (player, (name, ink)) in [(own.as_str(), Ink::Aqua), ("UCB1", Ink::Grey)].into_iter().enumerate() {
        let (mut line, end) = (vec![[0.0; 2]], [t as f64, totals[player]]);
        for at in (0..t).step_by(1 + t / 200) {
            line.push([at as f64 + 1.0, model.rounds[at].regrets[player]]);
        }
        line.push(end);
        let label = format!("{name} {}", text.fixed(end[1], usize::from(end[1] < 100.0)));
        chart.description = format!("{}{}: {label}. ", chart.description, chart.y.title);
        chart.add(Mark::line(line, ink));
        chart.add(Mark::dot(end, ink).size(0.22).tip(label.clone()));
        chart.add(Mark::end_label(end, label, ink).bold(true).backed());
    }
    chart
}
