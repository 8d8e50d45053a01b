//! One experiment: each design's estimates, where its visitors went, and its test.

use super::DESIGNS;
use super::model::Model;
use bandit_kit::view::{Axis, Block, Cell, Chart, Control, Glyph, Ink, Look, Mark, Table, Ticks, round_up};
use bandit_kit::{Context, say};
use bandit_sim::ab::{BANDIT, CRITICAL_Z, SPLIT, z};
use bandit_sim::exact::beta_quantile;

const VARIANTS: [&str; 2] = ["A", "B"];

pub fn blocks(model: &Model, context: &Context) -> Vec<Block> {
    let mut blocks = vec![
        estimates(model, context).into(),
        Block::Sentence(tell(model, context)),
        traffic(model, context).into(),
    ];
    blocks.extend(context.transport(&model.track));
    blocks.push(Block::Table(tests(model, context)));
    blocks
}

fn estimates(model: &Model, context: &Context) -> Chart {
    let text = context.text;
    let y = Axis::linear(0.0, 1.0).ticks(Ticks::Percent).title(context.label("axis.rate"));
    let height = context.height(0.36, 14.0, 18.0);
    let mut chart = Chart::new("estimates", height, Axis::bare(0.0, 2.0), y, String::new());
    (chart.margin.top, chart.margin.right, chart.margin.left) = (1.7, 0.2, 4.0);
    let mut names = Vec::new();
    for (variant, name) in VARIANTS.into_iter().enumerate() {
        let (left, is_last) = (variant as f64, model.last() == Some(variant));
        let panel =
            Mark::rect([left + 0.02, 0.0], [left + 0.98, 1.0], if is_last { Ink::Orange } else { Ink::Grey });
        chart.add(panel.size(0.4).opacity(0.06));
        if model.track.revealed {
            let rate = model.rates[variant];
            chart.add(
                Mark::line(vec![[left + 0.08, rate], [left + 0.8, rate]], Ink::Aqua).size(0.12).dashed(),
            );
        }
        let truth = say!(text, "ab.truth", variant = name, rate = text.short(100.0 * model.rates[variant]));
        let (heading, ink) = if model.track.revealed { (truth, Ink::Aqua) } else { (name.into(), Ink::Text) };
        chart.description += &format!("{heading}. ");
        chart.add(Mark::label([left + 0.5, 1.0], heading, ink).bold(true).up(0.95));
        for design in [SPLIT, BANDIT] {
            let (x, tally) = (left + 0.22 + 0.42 * design as f64, model.tallies()[design][variant]);
            let (n, key) = (f64::from(tally.pulls), 2 * variant + design);
            names.push((x, context.label(DESIGNS[design].0)));
            if tally.pulls == 0 {
                continue;
            }
            let (mean, count) = (tally.wins / n, format!("{}/{}", text.short(tally.wins), text.short(n)));
            let [low, high] =
                [0.025, 0.975].map(|p| beta_quantile(1.0 + tally.wins, 1.0 + n - tally.wins, p));
            let tip = say!(
                text,
                "ab.estimate",
                design = context.label(DESIGNS[design].0),
                variant = name,
                count = count,
                mean = text.percent(mean, 1),
                low = text.percent(low, 1),
                high = text.percent(high, 1),
            );
            chart.description += &format!("{tip}. ");
            chart.add(Mark::bar(x, low, high, 0.5, Ink::Blue).opacity(0.25).key("interval", key));
            chart.add(Mark::dot([x, mean], Ink::Blue).size(0.33).key("mean", key).tip(tip));
            let count = if context.is_narrow() { text.percent(mean, 0) } else { count };
            let (end, rise) = if high > 0.85 { (low.max(0.15), -0.9) } else { (high, 0.9) };
            chart.add(Mark::label([x, end], count, Ink::Blue).up(rise).backed().key("count", key));
        }
        if model.track.left() > 0 {
            let (at, is_next) = ([left + 0.85, model.next.1[variant]], model.next.0 == variant);
            let draw =
                Mark::glyphs(Glyph::Diamond, vec![at], Ink::Yellow).size(if is_next { 0.52 } else { 0.36 });
            chart.add(draw.key("draw", variant).tip(drawn(model, variant, context)));
            chart.add(Mark::label(at, "θ".into(), Ink::Text).right(0.55).bold(is_next).key("theta", variant));
        }
        let pad = Control::button("show", say!(text, "ab.show.variant", variant = name)).value(variant + 1);
        let look = if is_last { Look::Marked } else { Look::Plain };
        chart.pads.push(pad.key(variant + 1).look(look).enabled(model.track.left() > 0));
    }
    chart.x.ticks = Ticks::Named(names);
    chart
}

/// Thompson's arithmetic for one variant.
fn drawn(model: &Model, variant: usize, context: &Context) -> String {
    let (text, tally) = (context.text, model.tallies()[BANDIT][variant]);
    say!(
        text,
        "ab.draw",
        variant = VARIANTS[variant],
        theta = text.fixed(model.next.1[variant], 3),
        alpha = 1 + tally.wins as u32,
        beta = 1 + tally.pulls - tally.wins as u32,
    )
}

fn tell(model: &Model, context: &Context) -> String {
    let text = context.text;
    let Some(last) = model.last() else {
        let [a, b] = model.rates;
        let begin =
            say!(text, "ab.begin", low = text.short(100.0 * a.min(b)), high = text.short(100.0 * a.max(b)));
        return if context.still || context.hides("show") {
            begin
        } else {
            format!("{begin} {}", context.label("hint"))
        };
    };
    if model.track.left() == 0 {
        let shown = |variant: usize| text.short(model.tallies()[BANDIT][variant].pulls);
        return say!(text, "ab.end", t = text.short(model.t as f64), a = shown(0), b = shown(1));
    }
    let outcome = |design: usize| context.label(if model.bought[design] { "sale" } else { "no-sale" });
    say!(
        text,
        "ab.visit",
        t = model.t,
        split = VARIANTS[(model.t - 1) % 2],
        split_outcome = outcome(SPLIT),
        bandit = VARIANTS[last],
        bandit_outcome = outcome(BANDIT),
        a = drawn(model, 0, context),
        b = drawn(model, 1, context),
        next = VARIANTS[model.next.0],
    )
}

/// The visitors shown one variant: A, until the worse is known.
fn traffic(model: &Model, context: &Context) -> Chart {
    let (text, variant) = (context.text, model.worse().unwrap_or(0));
    let span = round_up(model.t.max(20) as f64).min(model.visitors as f64);
    let totals = model.tallies().map(|variants| f64::from(variants[variant].pulls));
    let key = if model.worse().is_some() { "ab.traffic.worse" } else { "ab.traffic" };
    let heading = say!(text, key, variant = VARIANTS[variant]);
    let x = Axis::linear(0.0, span).ticks(Ticks::Whole).title(context.label("axis.visitors"));
    let y = Axis::linear(0.0, round_up(totals[BANDIT].max(span / 2.0))).ticks(Ticks::Whole);
    let mut chart = Chart::new("traffic", 10.0, x, y, format!("{heading}:"));
    (chart.margin.top, chart.margin.right, chart.margin.left) = (2.0, 5.8, 4.0);
    chart.add(Mark::label([0.0, chart.y.max], heading, Ink::Text).right(0.0).up(1.1).bold(true));
    for (design, (name, ink)) in DESIGNS.into_iter().enumerate() {
        let (mut line, mut shown) = (vec![[0.0; 2]], 0.0);
        for t in 1..=model.t {
            shown += f64::from([(t - 1) % 2, model.shown(t - 1)][design] == variant);
            if t % model.t.div_ceil(300) == 0 || t == model.t {
                line.push([t as f64, shown]);
            }
        }
        let (end, label) =
            ([model.t as f64, shown], format!("{} {}", context.label(name), text.short(shown)));
        chart.description += &format!(" {label}.");
        chart.add(Mark::line(line, ink));
        chart.add(Mark::dot(end, ink).size(0.25).tip(label.clone()));
        chart.add(Mark::end_label(end, label, ink).bold(true).backed());
    }
    chart
}

fn tests(model: &Model, context: &Context) -> Table {
    let (text, mut rows) = (context.text, Vec::new());
    for (variants, (name, ink)) in model.tallies().iter().zip(DESIGNS) {
        let z = z(variants);
        let verdict = if z.abs() > CRITICAL_Z {
            VARIANTS[usize::from(z > 0.0)].into()
        } else {
            context.label("unsure")
        };
        rows.push(vec![
            Cell::new(context.label(name)).swatch(ink),
            Cell::new(text.short(variants[0].wins + variants[1].wins)),
            Cell::new(text.fixed(z, 2)),
            Cell::new(verdict),
        ]);
    }
    Table {
        head: vec![context.label("design"), context.label("sales"), "z".into(), context.label("verdict")],
        rows,
    }
}
