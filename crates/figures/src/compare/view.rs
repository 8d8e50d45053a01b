//! The figure from top to bottom.

use super::metric::Metric;
use super::model::{Model, Phase};
use super::{chart, runs_view, sentence, series, sweep_view, table, theory};
use bandit_kit::view::{Block, Control};
use bandit_kit::{Context, Figure, Param, say, world};

/// The text key of the mistake or preset on show.
fn scene(context: &Context) -> Option<String> {
    ["mistake", "preset"].into_iter().find_map(|param| {
        let name = context.settings.text(param);
        (!matches!(name, "none" | "lesson")).then(|| format!("{param}.{name}"))
    })
}

/// The key of the question that the chart answers.
fn question(context: &Context) -> &'static str {
    match Metric::shown(context.settings) {
        _ if context.settings.text("show") == "runs" => "runs",
        _ if sweep_view::is_shown(context) => "sweep",
        metric => metric.name(),
    }
}

/// Theory speaks of mean regret over time.
pub fn has_theory(context: &Context) -> bool {
    question(context) == "regret"
}

pub fn title(context: &Context) -> String {
    context.label(&match (scene(context), question(context)) {
        (Some(scene), _) => scene,
        (_, "regret") => "title".into(),
        (_, question) => format!("title.{question}"),
    })
}

pub fn blocks(model: &Model, context: &Context) -> Vec<Block> {
    let all = series::all(model, context);
    let lines = if has_theory(context) { theory::lines(model.spec(), context.settings) } else { Vec::new() };
    let mut chart = match question(context) {
        "runs" => runs_view::chart(model, &all, context),
        "sweep" => sweep_view::chart(model, &all, context),
        _ => chart::chart(model, &all, &lines, context),
    };
    chart.incomplete = model.is_running() && all.iter().any(|series| series.last().is_none());
    if model.phase == Phase::Empty && !context.still {
        let question = if model.mistake.is_some() { "mistake" } else { question(context) };
        chart.overlay = vec![Control::remark("", context.label(&format!("predict.{question}")))];
    }
    let mut sentence = sentence::tell(model, &all, context);
    let mut table = table::table(model, &all, &lines, context);
    if let Some(prediction) = &model.prediction {
        if has_theory(context) {
            prediction.add_sketch(&mut chart, context);
        }
        if model.phase == Phase::Empty {
            chart.drag = has_theory(context).then_some("sketch");
            let how = (!prediction.is_sketching()).then(|| Control::remark("", context.label("predict.how")));
            (chart.overlay, table) = (how.into_iter().collect(), prediction.questions(&all, context));
        } else if model.is_done() {
            prediction.add_verdicts(&mut table, &all, context);
            sentence = format!("{} {sentence}", prediction.verdict(&all, chart.y.max, context));
        }
    }
    let replay = model.runs.is_shown.then(|| runs_view::replay(model, &all, &chart, context));
    let sentence = Block::Sentence(sentence);
    let mut blocks = vec![chart.into(), sentence, Block::Controls(controls(model, context))];
    if let Some([strip, picking, playing]) = replay {
        blocks.insert(1, strip);
        blocks.extend([picking, playing]);
    }
    blocks.push(Block::Table(table));
    if context.still {
        blocks.push(Block::Controls(vec![Control::remark("", arms(model, context))]));
    }
    blocks
}

/// What was played on, for a picture that has no Settings to look in.
fn arms(model: &Model, context: &Context) -> String {
    let (settings, text) = (context.settings, context.text);
    let listed = |name| {
        text.listed(&settings.numbers(name).iter().map(|&number| text.short(number)).collect::<Vec<_>>())
    };
    let is_drawn = settings.numbers("means").is_empty();
    let mut facts = vec![
        ("arms", model.spec().arms.len().to_string()),
        ("means", if is_drawn { context.label("means.drawn") } else { listed("means") }),
        ("distribution", context.label(&format!("distribution.{}", settings.text("distribution")))),
    ];
    for Param { name, default, .. } in [world::DRIFT, world::SWAP, world::BATCH] {
        if settings.spelt(name) != default && settings.text("sweep") != name {
            facts.push((name, listed(name)));
        }
    }
    facts
        .iter()
        .map(|(name, value)| format!("{}: {value}", context.label(name)))
        .collect::<Vec<_>>()
        .join(" · ")
}

fn controls(model: &Model, context: &Context) -> Vec<Control> {
    let main = match model.phase {
        Phase::Empty => context.button("run").enabled(model.locked("run").is_none()),
        Phase::Cancelled => Control::button("run", context.label("resume")),
        Phase::Started if model.is_running() => context.button("cancel"),
        Phase::Started => context.button("new"),
    };
    let runs = context.text.counted("compare.count", context.settings.count("runs"));
    let key = match context.settings.count("runs") {
        _ if model.fault().is_some() => "compare.stopped",
        _ if model.runs.is_shown && model.is_done() => "compare.paths",
        _ if model.runs.is_shown => "compare.no-bands",
        1 => "compare.no-bands",
        _ if sweep_view::is_shown(context) => "compare.bars",
        _ => "compare.bands",
    };
    let mut controls = vec![
        if model.runs.is_shown && model.is_done() { main } else { main.primary() }.id("main"),
        context.control("scale"),
        context.button("reset").enabled(model.phase != Phase::Empty || model.prediction.is_some()),
        Control::remark("", say!(context.text, key, runs = runs, paths = model.runs.paths.len())).apart(),
    ];
    controls.retain(|control| control.action != "scale" || !sweep_view::is_shown(context));
    controls
}
