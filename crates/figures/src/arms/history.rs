//! The game over time: which arm was pulled when, and, once revealed, what that cost.

use super::model::Model;
use super::{feedback, truth};
use bandit_kit::view::{Axis, Chart, Control, Ink, Mark, Strip, Ticks, Widget, round_up};
use bandit_kit::{Context, Sheet, say};

const REGRET_HEIGHT: f64 = 9.0;

/// A chart over the pulls made, with the same axis and margins as its neighbour.
fn over_time(
    model: &Model,
    context: &Context,
    id: &'static str,
    height: f64,
    y: Axis,
    description: String,
) -> Chart {
    let first = f64::from(model.start.t());
    let x = Axis::linear(first, first + span(model)).ticks(Ticks::Whole).title(context.label("time"));
    let mut chart = Chart::new(id, height, x, y, description);
    (chart.margin.top, chart.margin.right) = (0.3, if context.is_narrow() { 1.0 } else { 3.4 });
    chart
}

fn span(model: &Model) -> f64 {
    round_up((model.pulls.len() as f64).max(30.0))
}

/// A single pull's tick is solid if it paid, and hollow until that is known.
pub fn strip(model: &Model, context: &Context) -> Chart {
    let (text, arms, first) = (context.text, model.arms(), f64::from(model.start.t()));
    let y = Strip::rows(arms, text);
    let count = |arm: usize| text.short(model.game.tallies()[arm].pulls + model.game.pending(arm));
    let counts: Vec<String> = (0..arms).map(count).collect();
    let description = say!(text, "arms.strip", counts = counts.join("; "));
    let mut chart = over_time(model, context, "strip", Strip::height(arms) + 1.6, y, description);
    chart.margin.top = 1.4;
    if model.track.revealed || !context.still {
        (chart.x, chart.margin.bottom) = (Axis::bare(chart.x.min, chart.x.max), 0.2);
    } else {
        chart.height += chart.margin.bottom;
    }

    let strip = Strip::new(arms, &chart.x, context);
    let single = |at: usize, ink: Ink| {
        let (arm, t) = (usize::from(model.moves()[at]), text.short(first + at as f64 + 1.0));
        let mark = strip.tick(at, 1, arm, ink);
        let Some(reward) = model.reward(at) else {
            let ([left, top], [right, bottom]) = (mark.points[0], mark.points[1]);
            let outline = vec![[left, top], [right, top], [right, bottom], [left, bottom], [left, top]];
            return Mark::line(outline, ink).thin().tip(say!(
                text,
                "arms.tick.waiting",
                t = t,
                arm = arm + 1
            ));
        };
        let tip =
            say!(text, "arms.tick", t = t, arm = arm + 1, reward = feedback::amount(model, reward, text));
        mark.opacity(feedback::shade(model, reward)).tip(tip)
    };
    let made = model.pulls.len();
    let legend = if strip.pulls_per_cell == 1 {
        chart
            .marks
            .extend((0..made).map(|at| single(at, if at + 1 == made { Ink::Orange } else { Ink::Grey })));
        match (model.is_gaussian(), model.game.arms().batch() > 1) {
            (false, false) => "arms.legend",
            (false, true) => "arms.legend.batch",
            (true, false) => "arms.legend.gaussian",
            (true, true) => "arms.legend.gaussian.batch",
        }
    } else {
        chart.marks.extend(strip.cells(model.moves()));
        "arms.legend.long"
    };
    let legend = say!(text, legend, pulls = text.counted("common.pulls", made as f64));
    chart.marks.extend((made > 0).then(|| Mark::label([first, 0.5], legend, Ink::Muted).right(0.0).up(0.75)));
    chart
}

pub fn regret(model: &Model, context: &Context) -> Chart {
    let (text, first, total) = (context.text, f64::from(model.start.t()), model.game.regret());
    let label = say!(text, "arms.regret", regret = text.fixed(total, 1));
    let verdict = verdict(model, context);
    let y = Axis::linear(0.0, round_up(total.max(1.0) * 1.1)).title(context.label("axis.regret"));
    let mut chart = over_time(model, context, "regret", REGRET_HEIGHT, y, format!("{verdict} {label}"));
    chart.margin.top = 1.9;

    let every = model.pulls.len().div_ceil(300).max(1);
    let along = (0..model.pulls.len())
        .step_by(every)
        .map(|at| [first + at as f64 + 1.0, model.pulls[at].regret.into()]);
    let end = [f64::from(model.game.t()), total];
    let curve: Vec<_> = [[first, model.start.regret()]].into_iter().chain(along).chain([end]).collect();
    chart.add(Mark::under(curve.clone(), Ink::Aqua).opacity(0.1));
    for &[t, regret] in curve.iter().step_by(curve.len().div_ceil(40)) {
        let tip = say!(text, "arms.regret.tip", t = text.short(t), regret = text.fixed(regret, 2));
        chart.add(Mark::dot([t, regret], Ink::Aqua).opacity(0.0).tip(tip));
    }
    truth::mark_changes(&mut chart, model, context);
    chart.add(Mark::line(curve, Ink::Aqua));
    chart.add(Mark::dot(end, Ink::Aqua).size(0.25).tip(label));
    let value = Mark::label(end, text.fixed(total, 1), Ink::Text).bold(true);
    chart.add(if context.is_narrow() { value.left(0.0).up(-1.2) } else { value.right(0.5) });
    chart.add(Mark::label([first, chart.y.max], verdict, Ink::Text).right(0.0).up(1.0).bold(true));
    chart
}

/// Played afresh, since the model keeps each pull only as finely as a chart needs.
pub fn sheet(model: &Model) -> Sheet<'_> {
    let (mut game, mut rows) = (model.start.clone(), Vec::new());
    for (at, &arm) in model.moves().iter().enumerate() {
        model.changes.apply(at, &mut game);
        let reward = game.pull(arm.into());
        let (reward, regret) =
            (model.reward(at).map(|_| reward), model.track.revealed.then(|| game.regret()));
        rows.push(vec![game.t().into(), (u32::from(arm) + 1).into(), reward.into(), regret.into()]);
    }
    Sheet::from_rows(&["t", "arm", "reward", "regret"], rows)
}

fn verdict(model: &Model, context: &Context) -> String {
    let (text, means) = (context.text, model.game.means());
    let highest = means.iter().copied().fold(f64::MIN, f64::max);
    let first_best = means.iter().position(|&mean| mean == highest).unwrap_or(0);
    let best = model.guess.filter(|&guess| means[guess] == highest).unwrap_or(first_best);
    let key = match model.guess {
        _ if means.iter().all(|&mean| mean == highest) => "arms.verdict.equal",
        None => "arms.verdict",
        Some(guess) if guess == best => "arms.verdict.right",
        Some(_) => "arms.verdict.wrong",
    };
    say!(text, key, best = best + 1, guess = model.guess.unwrap_or(0) + 1, mean = text.fixed(highest, 2))
}

/// Holds the regret chart's place, so that Reveal moves nothing.
pub fn question(model: &Model, context: &Context) -> Chart {
    let mut chart = over_time(model, context, "question", REGRET_HEIGHT, Axis::bare(0.0, 1.0), String::new());
    chart.x = Axis::bare(0.0, 1.0);
    let options = (1..=model.arms()).map(|arm| (arm.to_string(), arm.to_string())).collect();
    let selected = model.guess.map_or(String::new(), |arm| (arm + 1).to_string());
    chart.overlay = vec![
        Control::remark("guess", context.label(if model.guess.is_some() { "guessed" } else { "question" })),
        Control::new("guess", context.label("guess"), Widget::Choice { options, selected }),
    ];
    chart
}
