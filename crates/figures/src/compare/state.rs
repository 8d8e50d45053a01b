//! The comparison's numbers, for scripts and for spreadsheets.

use super::metric::Metric;
use super::model::Model;
use bandit_kit::{Settings, Sheet, Value, object, tell_fault};
use bandit_sim::{Curve, Method};

/// Final regret over ln T, which settles where regret grows like a logarithm.
pub fn per_ln_t(regret: f64, horizon: u32) -> f64 {
    if horizon > 1 { regret / libm::log(horizon.into()) } else { f64::NAN }
}

/// The times that have results: none until a run has finished.
fn times<'a>(model: &'a Model, curves: &[Curve]) -> &'a [u32] {
    if curves.iter().any(|curve| curve.runs > 0) { model.comparison.times() } else { &[] }
}

fn numbers(values: &[f64]) -> Value {
    Value::list(values.iter().copied())
}

pub fn state(model: &Model, settings: &Settings) -> Value {
    let (spec, curves) = (model.spec(), model.comparison.curves());
    let times = times(model, &curves);
    let record = |(at, curve): (usize, &Curve)| {
        let [last, error] = Metric::Regret.at_end(curve);
        let point = |(value, [mean, error]): (f64, [f64; 2])| object! { value: value, mean: mean, se: error };
        object! {
            name: spec.methods[at].to_string(),
            runs: curve.runs,
            regret: numbers(&curve.regret),
            regretSe: numbers(&curve.regret_se),
            observedRegret: numbers(&curve.observed_regret),
            reward: numbers(&curve.reward),
            optimal: numbers(&curve.optimal),
            final: last,
            se: error,
            perLnT: per_ln_t(last, spec.horizon),
            averageReward: Metric::Reward.overall(curve)[0],
            averageOptimal: Metric::Optimal.overall(curve)[0],
            locked: super::series::locked(curve) as f64 / f64::from(curve.runs),
            sweep: Value::list(model.sweep.of(at, Metric::shown(settings)).into_iter().map(point)),
        }
    };
    let runs = &model.runs;
    let picked = runs.replay().filter(|_| runs.is_shown).map(|(trace, t)| {
        let last = t.checked_sub(1);
        object! {
            method: spec.methods[runs.method].to_string(),
            run: trace.run + 1,
            final: curves[runs.method].finals[trace.run as usize],
            locked: curves[runs.method].locked[trace.run as usize],
            t: t,
            last: last.map(|at| u32::from(trace.arms[at]) + 1),
            regret: last.map_or(0.0, |at| trace.regret[at]),
        }
    });
    object! {
        done: model.is_done(),
        prediction: model.prediction.as_ref().map(|prediction| prediction.state()),
        progress: model.share_done(),
        horizon: spec.horizon,
        runs: spec.runs,
        t: Value::list(times.iter().copied()),
        methods: Value::list(curves.iter().enumerate().map(record)),
        theory: Value::list(super::theory::lines(spec, settings).iter().map(|line| line.record(times))),
        picked: picked,
        fault: model.fault().map(|fault| tell_fault(fault, &crate::english())),
    }
}

/// The numbers of the chart on show: a sweep's points, the runs' ends, or the metric over time.
pub fn sheet<'a>(model: &'a Model, settings: &Settings) -> Sheet<'a> {
    let (methods, curves, metric) =
        (&model.spec().methods, model.comparison.curves(), Metric::shown(settings));
    if model.runs.is_shown {
        return run_ends(methods, curves);
    }
    if !model.sweep.points.is_empty() {
        let mut rows = Vec::new();
        for (at, method) in methods.iter().enumerate() {
            for (value, [mean, error]) in model.sweep.of(at, metric) {
                rows.push(vec![method.to_string().into(), value.into(), mean.into(), error.into()]);
            }
        }
        return Sheet::from_rows(&["method", settings.text("sweep"), metric.name(), "se"], rows);
    }
    let (times, has_observed) = (times(model, &curves), settings.text("mistake") == "observed-regret");
    let row = move |at: usize| {
        let mut row = vec![times[at].into()];
        for curve in &curves {
            row.extend(metric.of(curve).map(|column| column.get(at).copied().into()));
        }
        row.extend(has_observed.then(|| curves[0].observed_regret.get(at).copied().into()));
        row
    };
    let mut sheet = Sheet::new(&["t"], times.len(), Box::new(row));
    for method in methods {
        sheet.columns.extend([format!("{method} {}", metric.name()), format!("{method} se")]);
    }
    sheet.columns.extend(has_observed.then(|| format!("{} observed regret", methods[0])));
    sheet
}

/// Every finished run of one method, then of the next.
fn run_ends(methods: &[Method], curves: Vec<Curve>) -> Sheet<'_> {
    let length = curves.iter().map(|curve| curve.finals.len()).sum();
    let row = move |mut run: usize| {
        let mut at = 0;
        while run >= curves[at].finals.len() {
            run -= curves[at].finals.len();
            at += 1;
        }
        let Curve { finals, locked, .. } = &curves[at];
        vec![methods[at].to_string().into(), (run + 1).into(), finals[run].into(), locked[run].into()]
    };
    Sheet::new(&["method", "run", "regret", "locked"], length, Box::new(row))
}
