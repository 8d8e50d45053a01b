//! The chosen metric against time, each line labelled at its end.

use super::metric::Metric;
use super::model::Model;
use super::series::Series;
use super::theory::Line;
use bandit_kit::view::{Axis, Chart, Ink, Mark, Point, Ticks, round_up, text_width};
use bandit_kit::{Context, say};

pub fn time_axis(context: &Context) -> Axis {
    let horizon = context.settings.number("horizon");
    if context.settings.text("scale") == "log" {
        Axis::log(1.0, horizon.max(10.0)).title(context.label("axis.log"))
    } else {
        Axis::linear(0.0, horizon).ticks(Ticks::Whole).title(context.label("axis.linear"))
    }
}

/// Regret at each time, from the origin where the axis has one.
pub fn over_time(x: &Axis, times: &[u32], regret: &[f64]) -> Vec<Point> {
    let points = times.iter().zip(regret).map(|(&t, &regret)| [f64::from(t), regret]);
    (!x.log).then_some([0.0, 0.0]).into_iter().chain(points).collect()
}

/// An empty chart with room for the methods' names. Its scale is blank until there are results.
pub fn frame(x: Axis, mut y: Axis, mut description: String, all: &[Series], context: &Context) -> Chart {
    if all.iter().all(|series| series.last().is_none()) {
        (y.min, y.max) = (0.0, 1.0);
        y = y.ticks(Ticks::Named((0..=4).map(|line| (f64::from(line) / 4.0, String::new())).collect()));
        description = say!(context.text, "compare.description.empty", y = y.title, x = x.title);
    }
    let mut chart = Chart::new("regret", context.height(0.5, 17.0, 25.0), x, y, description);
    let widest = all.iter().map(|series| text_width(&series.name)).fold(0.0, f64::max);
    let value_width = if context.is_narrow() { 0.0 } else { 2.3 };
    (chart.margin.top, chart.margin.right) =
        (1.9, (0.9 * widest + value_width + 0.9).min(context.width * 0.36));
    if chart.y.max >= 1e4 {
        chart.margin.left = 5.0;
    } else if chart.y.max >= 1e3 {
        chart.margin.left = 4.2;
    }
    chart
}

pub fn chart(model: &Model, all: &[Series], theory: &[Line], context: &Context) -> Chart {
    let (text, metric) = (context.text, Metric::shown(context.settings));
    let heights: Vec<f64> = all.iter().flat_map(|series| metric.of(&series.curve)[0]).copied().collect();
    let mut y = metric.axis(&heights, "axis", context);
    if metric == Metric::Regret && context.settings.text("mistake") != "observed-regret" {
        (y.min, y.max) = (0.0, ceiling(model, all, theory));
    }
    let told = all
        .iter()
        .map(|series| format!("{} {}", series.name, metric.write(metric.at_end(&series.curve)[0], text)));
    let description =
        say!(text, "compare.description", y = y.title, finals = told.collect::<Vec<_>>().join("; "));
    let mut chart = frame(time_axis(context), y, description, all, context);
    if heights.is_empty() {
        return chart;
    }
    // Lines that leave through the top do so close together, so their names need rows.
    let exits = all
        .iter()
        .filter_map(Series::last)
        .chain(theory.iter().map(Line::last))
        .filter(|&last| last > chart.y.max);
    if metric == Metric::Regret && exits.count() > 1 {
        chart.margin.top += 0.8;
    }
    if let Some(swap) = model.spec().arms.swap().map(f64::from).filter(|&swap| swap < chart.x.max) {
        chart.add(Mark::line(vec![[swap, chart.y.min], [swap, chart.y.max]], Ink::Muted).thin().opacity(0.6));
        chart.add(
            Mark::label([swap, chart.y.max], context.label("swapped"), Ink::Muted).up(0.9).backed().dodging(),
        );
    }
    for (at, line) in theory.iter().enumerate() {
        let times = model.comparison.times();
        let regret: Vec<f64> = times.iter().map(|&t| line.at(t.into())).collect();
        let (path, ink) =
            (over_time(&chart.x, times, &regret), line.method.map_or(Ink::Muted, |at| all[at].ink));
        chart.add(label(&chart, &path, &line.label(text), Ink::Muted, context).key("bound", at));
        chart.add(Mark::line(path, ink).size(0.1).dashed().key("theory", at));
    }
    for (at, series) in all.iter().enumerate().filter(|(_, series)| series.last().is_some()) {
        // Among many lines, or lines that cross all the time, colour ties a name to its line.
        let tone = if all.len() > 5 || metric != Metric::Regret { series.ink } else { Ink::Text };
        add_series(&mut chart, at, series, tone, context);
    }
    add_readings(&mut chart, all, context);
    chart
}

/// Fits the methods that learn. Any other line is fitted too, if that costs little room.
fn ceiling(model: &Model, all: &[Series], theory: &[Line]) -> f64 {
    let is_sound = |at: usize| all[at].learns() && model.mistake.is_none_or(|pair| pair.wrong != at);
    let finals = || all.iter().filter_map(Series::last);
    let sound = (0..all.len()).filter(|&at| is_sound(at)).filter_map(|at| all[at].last()).fold(0.0, f64::max);
    let stretch = if model.mistake.is_some() { 6.0 } else { 1.5 };
    let top = finals().filter(|&last| sound == 0.0 || last <= stretch * sound).fold(0.0, f64::max);
    round_up(1.04 * theory.iter().map(Line::last).filter(|&last| last <= 8.0 * top).fold(top, f64::max))
}

/// A regret line's name and final value: at its end, or where it leaves through the top.
fn label(chart: &Chart, path: &[Point], name: &str, tone: Ink, context: &Context) -> Mark {
    let end = path[path.len() - 1];
    let value = context.text.significant(end[1], 2);
    match path.iter().find(|point| point[1] > chart.y.max) {
        Some(&[exit, _]) => {
            Mark::label([exit, chart.y.max], format!("{name} ↗ {value}"), tone).up(0.9).backed().dodging()
        }
        None if context.is_narrow() => Mark::end_label(end, name.into(), tone).backed(),
        None => Mark::end_label(end, format!("{name} {value}"), tone),
    }
}

fn add_series(chart: &mut Chart, at: usize, series: &Series, tone: Ink, context: &Context) {
    let (Series { ink, times, curve, name, .. }, metric) = (series, Metric::shown(context.settings));
    let [means, errors] = metric.of(curve);
    let shifted = |by: f64| -> Vec<Point> {
        let values: Vec<f64> =
            means.iter().zip(errors).map(|(mean, error)| mean + by * error.max(0.0)).collect();
        let mut path = over_time(&chart.x, times, &values);
        // Only regret starts from nothing.
        path.retain(|point| point[0] > 0.0 || metric == Metric::Regret);
        path
    };
    let (mean, band) = (shifted(0.0), Mark::band(shifted(-1.0), shifted(1.0), *ink));
    let (name, width) = if metric == Metric::Regret {
        (label(chart, &mean, name, tone, context), 0.17)
    } else {
        // One pull's mean is noisy, so the name stands at the level of the last few.
        let recent = &means[means.len().saturating_sub(10)..];
        let end = [mean[mean.len() - 1][0], recent.iter().sum::<f64>() / recent.len() as f64];
        (Mark::end_label(end, name.clone(), tone).backed(), 0.11)
    };
    chart.add(band.opacity(0.16).key("band", at));
    chart.add(Mark::line(mean, *ink).size(width).key("mean", at));
    chart.add(name.bold(true).key("name", at));
}

/// Upright strips that each read all the curves at one time.
fn add_readings(chart: &mut Chart, all: &[Series], context: &Context) {
    let (text, times, metric) = (context.text, all[0].times, Metric::shown(context.settings));
    let nearest =
        |step: u32| times.partition_point(|&t| f64::from(t) < chart.x.at(f64::from(step) / 25.0) - 0.5);
    let mut readings: Vec<usize> = (1..=25).map(|step| nearest(step).min(times.len() - 1)).collect();
    readings.dedup();
    for at in readings {
        let line = |series: &Series| {
            Some(format!("\n{}\t{}", series.name, metric.write(*metric.of(&series.curve)[0].get(at)?, text)))
        };
        let tip = format!("t = {}{}", text.short(times[at]), all.iter().filter_map(line).collect::<String>());
        let t = f64::from(times[at]);
        chart.add(Mark::region([t, chart.y.min], [t, chart.y.max]).tip(tip));
    }
}
