//! One search from top to bottom: its curves, its race with random search, and Hyperband's brackets.

use super::curves;
use super::model::Model;
use bandit_kit::view::{Axis, Block, Cell, Chart, Ink, Mark, Table, round_up};
use bandit_kit::{Context, say};

pub fn blocks(model: &Model, context: &Context) -> Vec<Block> {
    let mut blocks = vec![
        Block::Controls(vec![
            context.control("mode"),
            context.control("method"),
            curves::ranking(model, context).apart(),
        ]),
        curves::chart(model, context).into(),
        Block::Sentence(tell(model, context)),
        race(model, context).into(),
    ];
    blocks.extend(context.transport(&model.track));
    if model.search.brackets().len() > 1 {
        blocks.push(Block::Table(plan(model, context)));
    }
    blocks
}

fn tell(model: &Model, context: &Context) -> String {
    let (text, search) = (context.text, &model.search);
    let ((bracket, rung), candidates) = (search.place(), search.candidates());
    let rungs = &search.brackets()[bracket];
    let mut happened = match model.last {
        Some((last, above)) => say!(
            text,
            if above == 0 { "halving.trained" } else { "halving.trained.against" },
            number = last + 1,
            rank = above + 1,
            score = text.fixed(candidates[last].score, 3),
            epochs = text.short(candidates[last].epochs),
        ),
        None => say!(text, "halving.opened", count = candidates.len(), epochs = text.short(rungs[0].epochs)),
    };
    let brackets = search.brackets().len();
    if brackets > 1 {
        happened =
            say!(text, "halving.place", bracket = bracket + 1, brackets = brackets, happened = happened);
    }
    let next = match search.choices().first() {
        Some(&next) => say!(
            text,
            "halving.next",
            places = search.places(),
            count = rungs[rung + 1].configurations,
            epochs = text.short(rungs[rung + 1].epochs),
            number = next + 1,
            score = text.fixed(candidates[next].score, 3),
        ),
        None => say!(
            text,
            "halving.result",
            spent = text.short(search.spent()),
            best = text.fixed(search.best(), 3),
            random = text.fixed(model.rival(), 3),
        ),
    };
    let hint = match model.track.now {
        _ if context.still => return format!("{happened} {next}"),
        0 if !context.hides("train") => "hint",
        _ if search.places() == 0 && model.track.left() > 0 => "more",
        _ => return format!("{happened} {next}"),
    };
    format!("{happened} {next} {}", context.label(hint))
}

fn race(model: &Model, context: &Context) -> Chart {
    let (text, spent) = (context.text, model.search.spent());
    let x = Axis::linear(0.0, round_up(spent.max(3.0 * f64::from(model.task.most))));
    // The axis follows the two scores up, so that their difference shows.
    let lowest = (10.0 * model.search.best().min(model.rival()) - 3.0).floor().max(0.0) / 10.0;
    let y = Axis::linear(lowest, 1.0).title(context.label("axis.best"));
    let mut chart = Chart::new("race", 12.0, x.title(context.label("axis.spent")), y, String::new());
    chart.margin.right = 6.8;
    let mut rival = Vec::new();
    for piece in 0..=150 {
        let budget = spent * f64::from(piece) / 150.0;
        rival.push([budget, model.task.random_search(budget)]);
    }
    for (name, line, ink) in
        [("line.random", rival, Ink::Grey), ("line.search", model.trail.clone(), Ink::Purple)]
    {
        let end = line[line.len() - 1];
        let label = format!("{} {}", context.label(name), text.fixed(end[1], 3));
        chart.description += &format!("{label}. ");
        chart.add(Mark::line(line, ink));
        chart.add(Mark::dot(end, ink).size(0.25).tip(label.clone()));
        chart.add(Mark::end_label(end, label, ink).bold(true).backed());
    }
    chart
}

fn plan(model: &Model, context: &Context) -> Table {
    let (text, mut rows) = (context.text, Vec::new());
    for (at, rungs) in model.search.brackets().iter().enumerate() {
        let mut counts = rungs[0].configurations.to_string();
        for rung in &rungs[1..] {
            counts += &format!(" → {}", rung.configurations);
        }
        let ink = if at == model.search.place().0 { Ink::Blue } else { Ink::Grid };
        rows.push(vec![
            Cell::new((at + 1).to_string()).swatch(ink),
            Cell::new(counts),
            Cell::new(text.short(rungs[0].epochs)),
        ]);
    }
    Table { head: vec![context.label("bracket"), context.label("counts"), context.label("first")], rows }
}
