//! The posterior, its index and the samples, with the hidden function once it is revealed.

use super::model::Model;
use super::view::{arithmetic, tell};
use bandit_kit::view::{Axis, Chart, Glyph, Ink, Mark, Point};
use bandit_kit::{BOLD, Context, say};
use bandit_sim::gp::{POINTS, Posterior, place};

fn curve(value: &dyn Fn(usize) -> f64) -> Vec<Point> {
    (0..POINTS).map(|point| [place(point), value(point)]).collect()
}

pub fn posterior(model: &Model, context: &Context) -> Chart {
    let (text, game, Posterior { mean, sd, index }) = (context.text, &model.game, &model.posterior);
    let average = |point: usize| game.pools[point].wins / f64::from(game.pools[point].pulls);
    // The range follows only what is shown, so it tells nothing of a hidden function.
    let (mut low, mut high) = (-2.0f64, 3.0f64);
    for point in 0..POINTS {
        let truth = if model.track.revealed { game.truth[point] } else { 0.0 };
        for value in [mean[point] - sd[point], mean[point] + sd[point], index[point], average(point), truth] {
            (low, high) = (low.min(value.floor()), high.max((value + 0.3).ceil()));
        }
    }
    let x = Axis::linear(0.0, 1.0).title("x".into());
    let y = Axis::linear(low, high).title("f(x)".into());
    let mut heading = text.counted("gp.samples", game.t as f64);
    if model.track.revealed {
        let (best, regret) = (text.fixed(place(game.best), 2), text.fixed(game.regret, 1));
        heading = say!(text, "gp.verdict", samples = heading, best = best, regret = regret);
    }
    let description = format!("{heading}. {}", tell(model, context).replace(BOLD, ""));
    let mut chart = Chart::new("posterior", context.height(0.46, 17.0, 24.0), x, y, description);
    let is_narrow = context.is_narrow();
    (chart.margin.left, chart.margin.top) = (3.0, 1.9);
    chart.margin.right = if is_narrow { 3.4 } else { 6.8 };
    let hint = game.t == 0 && !model.track.revealed && !context.still && !context.hides("sample");
    chart.add(
        Mark::label([0.0, high], if hint { context.label("hint") } else { heading }, Ink::Muted)
            .right(0.0)
            .up(1.1),
    );

    let (lower, upper) = (curve(&|at| mean[at] - sd[at]), curve(&|at| mean[at] + sd[at]));
    chart.add(Mark::end_label(lower[POINTS - 1], "μ − σ".into(), Ink::Blue).key("name", 3));
    chart.add(Mark::band(lower, upper, Ink::Blue).opacity(0.15).key("band", 0));
    let lines = [("index", index, Ink::Yellow), ("mean", mean, Ink::Blue), ("truth", &game.truth, Ink::Aqua)];
    for (at, &(name, values, ink)) in lines[..2 + usize::from(model.track.revealed)].iter().enumerate() {
        let line = Mark::line(curve(&|point| values[point]), ink).key(name, 0);
        chart.add(if ink == Ink::Aqua { line.dashed() } else { line });
        let label = context.label(&format!("line.{name}{}", if is_narrow { ".short" } else { "" }));
        chart.add(Mark::end_label([1.0, values[POINTS - 1]], label, ink).bold(true).key("name", at));
    }

    let next = model.next();
    let top = [place(next), index[next]];
    chart.add(Mark::bar(top[0], mean[next], top[1], 0.4, Ink::Yellow).opacity(0.8).key("bonus", 0));
    chart.add(Mark::dot(top, Ink::Yellow).size(0.3).key("next", 0));
    let label = say!(text, "gp.next", x = text.fixed(top[0], 2));
    let label = Mark::label(top, label, Ink::Text).up(1.0).bold(true).backed().key("next", 1);
    // Near the right edge it keeps clear of the lines' names.
    chart.add(if (1.0 - top[0]) * (context.width - 6.0) < 2.6 { label.left(0.0) } else { label });
    if !context.still && !context.hides("at") && !context.hides("sample") {
        let at = [context.settings.number("at"), low + 0.012 * (high - low)];
        chart.add(Mark::glyphs(Glyph::Arrow, vec![at], Ink::Muted).key("at", 0));
    }
    let dot = |point: usize, ink: Ink| {
        let size = 0.24 + 0.03 * libm::log(game.pools[point].pulls.into());
        Mark::dot([place(point), average(point)], ink).size(size)
    };
    for point in 0..POINTS {
        let (x, count) = (place(point), game.pools[point].pulls);
        let mut tip = format!("x = {}\nμ + √β·σ = {}", text.fixed(x, 2), arithmetic(model, point, context));
        if count > 0 {
            chart.add(dot(point, Ink::Text));
            let samples = text.counted("gp.samples", count);
            tip = say!(text, "gp.pool", samples = samples, average = text.fixed(average(point), 3))
                + "\n"
                + &tip;
        }
        chart.add(Mark::region([x - 0.005, low], [x + 0.005, high]).tip(tip).on_click("sample", x));
    }
    chart.marks.extend(model.last.map(|last| dot(last.0, Ink::Orange)));
    chart
}
