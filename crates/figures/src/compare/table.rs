//! The results as numbers, with theory's beneath them.

use super::metric::{Estimate, Metric};
use super::model::Model;
use super::series::Series;
use super::state::per_ln_t;
use super::sweep_view;
use super::theory::{self, Line};
use bandit_kit::Context;
use bandit_kit::view::{Cell, Table};

/// In the order of the methods, so that no row moves while a setting is dragged.
pub fn table(model: &Model, all: &[Series], lines: &[Line], context: &Context) -> Table {
    let (text, horizon, metric) = (context.text, model.spec().horizon, Metric::shown(context.settings));
    let is_sweep = sweep_view::is_shown(context);
    let estimate = |[mean, error]: Estimate| {
        Cell::new(metric.write(mean, text))
            .note(error.is_finite().then(|| format!("± {}", metric.write(error, text))))
    };
    let per_ln = |regret: f64| Cell::new(text.fixed(per_ln_t(regret, horizon), 1));
    let row = |(at, series): (usize, &Series)| {
        let mut overall = metric.overall(&series.curve);
        let last = if is_sweep {
            let setting;
            (setting, overall) = sweep_view::best(model, at, series, context);
            Cell::new(setting)
        } else if model.runs.is_shown {
            Cell::new(Metric::Optimal.write(series.locked_share(), text))
        } else if metric == Metric::Regret {
            per_ln(overall[0])
        } else {
            estimate(metric.at_end(&series.curve))
        };
        let has_room = !context.is_narrow() && !series.name.contains('(') && !is_sweep;
        let arguments = has_room.then(|| arguments(series, context)).flatten();
        vec![Cell::new(series.name.clone()).note(arguments).swatch(series.ink), estimate(overall), last]
    };
    let mut rows: Vec<_> = all.iter().enumerate().map(row).collect();
    for name in theory::NAMES.into_iter().filter(|name| context.settings.includes("theory", name)) {
        let before = rows.len();
        for line in lines.iter().filter(|line| line.name == name) {
            let mut label = Cell::new(line.label(text));
            label.swatch = line.method.map(|at| all[at].ink);
            rows.push(vec![
                label.note(line.note(text)),
                estimate([line.last(), f64::NAN]),
                per_ln(line.last()),
            ]);
        }
        if rows.len() == before {
            let why = if super::view::has_theory(context) { name } else { "chart" };
            let label = Cell::new(context.label(&format!("theory.{name}")))
                .note(Some(context.label(&format!("needs.{why}"))));
            rows.push(vec![label, per_ln(f64::NAN), per_ln(f64::NAN)]);
        }
    }
    let last = match metric {
        _ if is_sweep => "head.best",
        _ if model.runs.is_shown => "head.locked",
        Metric::Regret => "head.per-ln",
        _ => "head.end",
    };
    Table {
        head: vec![context.label("head.method"), text.get(&metric.key("overall")), context.label(last)],
        rows,
    }
}

/// `ε = 0.1`, for a method whose spelling has numbers.
fn arguments(series: &Series, context: &Context) -> Option<String> {
    let (text, kind) = (context.text, series.method.kind());
    let pair = |(param, &value): (&bandit_sim::Param, &f64)| {
        format!("{} = {}", text.get(&format!("method.{}.{}", kind.name, param.name)), text.short(value))
    };
    let mut pairs: Vec<String> = kind.params.iter().zip(series.method.args()).map(pair).collect();
    pairs.extend(series.method.step().map(|step| format!("α = {}", text.short(step))));
    series.method.to_string().contains('(').then(|| text.listed(&pairs))
}
