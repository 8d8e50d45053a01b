//! Changing a true mean in mid-play: the handles, the sliders, and the times at which means changed.

use super::model::Model;
use bandit_kit::view::{Chart, Control, Glyph, Ink, Mark};
use bandit_kit::{Context, Input, Problem, problem, read, say, world};

/// The arm and its new mean, as typed: `2 0.9`.
pub fn typed(model: &Model, input: Input) -> Result<(usize, f64), Problem> {
    let [arm, mean] = &read::items(input.0)?[..] else { return Err(problem!("arms.change.value")) };
    let range = world::mean_range(model.game.arms().distribution());
    Ok((Input(arm).arm(model.arms())?, Input(mean).number(range)?))
}

/// The arm whose handle is held, and the pointer's height as far as the chart and the arm can follow it.
pub fn dragged(model: &Model, input: Input) -> Result<(usize, f64), Problem> {
    let ([_, y], handle) = input.point()?;
    let range = world::mean_range(model.game.arms().distribution());
    let mean = ((y * 100.0).round() / 100.0).clamp(model.floor, model.ceiling).clamp(range.min, range.max);
    Ok((Input(&handle.unwrap_or_default()).arm(model.arms())?, mean))
}

/// Lets the dashes be dragged, and gives each a ring at its end to say so. `reach` is half their length.
pub fn add_handles(chart: &mut Chart, model: &Model, reach: f64, context: &Context) {
    if !model.track.revealed || context.still || context.hides("change") || context.hides("drag") {
        return;
    }
    chart.drag = Some("drag");
    let grip = 0.06 * (model.ceiling - model.floor);
    for (arm, &mean) in model.game.means().iter().enumerate() {
        let x = arm as f64 + 1.0;
        let tip = say!(context.text, "arms.drag.tip", arm = arm + 1, mean = context.text.fixed(mean, 3));
        chart.add(Mark::glyphs(Glyph::Ring, vec![[x + reach, mean]], Ink::Aqua).size(0.3).key("handle", arm));
        let region = Mark::region([x - 0.48, mean - grip], [x + 0.48, mean + grip]);
        chart.add(region.tip(tip).on_click("drag", arm + 1));
    }
}

pub fn sliders(model: &Model, context: &Context) -> Vec<Control> {
    let range = world::mean_range(model.game.arms().distribution());
    let slider = |(arm, mean): (usize, &f64)| {
        let label = say!(context.text, "arms.change.each", arm = arm);
        context.slider(&format!("change.{arm}"), label, range, (mean * 1e6).round() / 1e6)
    };
    (1..).zip(model.game.means()).filter(|_| model.track.revealed).map(slider).collect()
}

/// Rules the regret chart where the means were swapped or changed.
pub fn mark_changes(chart: &mut Chart, model: &Model, context: &Context) {
    let (text, top) = (context.text, chart.y.max);
    let (em_per_pull, mut named) = ((context.width - 7.0) / (chart.x.max - chart.x.min), Vec::new());
    let mut rule = |t: f64, name: &str, tip: String| {
        let x = (t - chart.x.min) * em_per_pull;
        if x > 3.5 && named.iter().all(|other: &f64| (x - other).abs() > 4.0) {
            chart.add(Mark::label([t, top], context.label(name), Ink::Muted).left(0.3).up(-0.7));
            named.push(x);
        }
        chart.add(Mark::line(vec![[t, 0.0], [t, top]], Ink::Muted).thin().dashed().tip(tip));
    };
    if let Some(t) = model.game.arms().swap().filter(|&t| t <= model.game.t()) {
        rule(t.into(), "mark.swap", say!(text, "arms.swap.tip", t = text.short(t)));
    }
    // A drag during play leaves a change at every pull; the last of each burst stands for it.
    let (mut before, apart) = (f64::INFINITY, model.pulls.len() as f64 / 50.0);
    for change in model.changes.made_by(model.pulls.len()).iter().rev() {
        let t = f64::from(model.start.t()) + change.at as f64;
        if before - t > apart {
            let mean = text.short(change.mean);
            rule(
                t,
                "mark.change",
                say!(text, "arms.change.tip", t = text.short(t), arm = change.arm + 1, mean = mean),
            );
            before = t;
        }
    }
}
