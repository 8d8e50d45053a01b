//! Many experiments: the bias of each design's sample means, and how often its z-test errs.

use super::DESIGNS;
use bandit_kit::view::{Axis, Block, Cell, Chart, Ink, Mark, Table, Ticks, round_up};
use bandit_kit::{Context, Settings, Value, object, say};
use bandit_sim::Average;
use bandit_sim::ab::{BANDIT, BINS, CRITICAL_Z, SPLIT, Study};

/// Each measure's name, the factor and decimals that it is shown with, and whether it is a percentage.
const MEASURES: [(&str, f64, usize, bool); 6] = [
    ("wasted", 1.0, 1, false),
    ("bias-worse", 100.0, 2, false),
    ("bias-better", 100.0, 2, false),
    ("power", 100.0, 1, true),
    ("bias-equal", 100.0, 2, false),
    ("false-alarms", 100.0, 1, true),
];
const BIAS: usize = 1;
const FALSE_ALARMS: usize = 5;

pub struct Many {
    /// The worse first.
    rates: [f64; 2],
    runs: u32,
    unequal: Study,
    /// With both variants halfway between the rates.
    equal: Study,
}

impl Many {
    pub fn new(rates: [f64; 2], settings: &Settings) -> Self {
        let runs = settings.count("runs");
        let study = |rates| Study::new(rates, settings.count("visitors"), runs, settings.seed());
        Self { rates, runs, unequal: study(rates), equal: study([(rates[0] + rates[1]) / 2.0; 2]) }
    }

    pub fn progress(&self) -> Option<f64> {
        (self.equal.finished() < self.runs).then(|| f64::from(self.equal.finished()) / f64::from(self.runs))
    }

    pub fn work(&mut self) {
        self.unequal.advance(250);
        self.equal.advance(250);
    }

    fn measure(&self, measure: usize, design: usize) -> Average {
        let (unequal, equal) = (&self.unequal.findings[design], &self.equal.findings[design]);
        [unequal.shown, unequal.bias[0], unequal.bias[1], unequal.rejected, equal.bias[0], equal.rejected]
            [measure]
    }

    /// With equal rates, no variant is worse and there is no difference to find.
    fn measures(&self) -> std::ops::Range<usize> {
        (if self.rates[0] == self.rates[1] { 4 } else { 0 })..MEASURES.len()
    }

    pub fn records(&self) -> Vec<Value> {
        let mut records = Vec::new();
        for at in self.measures() {
            let (split, bandit) = (self.measure(at, SPLIT), self.measure(at, BANDIT));
            records.push(object! {
                name: MEASURES[at].0,
                split: split.mean(),
                splitSe: split.error(),
                bandit: bandit.mean(),
                banditSe: bandit.error(),
            });
        }
        records
    }

    fn cell(&self, measure: usize, design: usize, context: &Context) -> Cell {
        let (text, (_, factor, decimals, is_share)) = (context.text, MEASURES[measure]);
        let average = self.measure(measure, design);
        let mean = if is_share {
            text.percent(average.mean(), decimals)
        } else {
            text.fixed(factor * average.mean(), decimals)
        };
        Cell::new(mean).note(Some(format!("±\u{a0}{}", text.fixed(factor * average.error(), decimals))))
    }

    pub fn blocks(&self, context: &Context) -> Vec<Block> {
        let (text, mut rows) = (context.text, Vec::new());
        for at in self.measures() {
            let name = Cell::new(context.label(MEASURES[at].0));
            rows.push(vec![name, self.cell(at, SPLIT, context), self.cell(at, BANDIT, context)]);
        }
        let runs = text.short(self.equal.finished());
        let head = vec![say!(text, "ab.over", runs = runs), context.label("split"), context.label("bandit")];
        let sentence = say!(
            text,
            "ab.findings",
            rate = text.short(100.0 * self.rates[0]),
            mean = text.percent(self.rates[0] + self.measure(BIAS, BANDIT).mean(), 1),
            split = self.cell(FALSE_ALARMS, SPLIT, context).text,
            bandit = self.cell(FALSE_ALARMS, BANDIT, context).text,
        );
        let charts = vec![self.means(context).into(), self.scores(context).into()];
        let mut blocks = if context.width < 40.0 { charts } else { vec![Block::Columns(charts)] };
        blocks.extend([
            Block::Sentence(sentence),
            Block::Table(Table { head, rows }),
            Block::Controls(vec![context.button("new")]),
        ]);
        blocks
    }

    fn means(&self, context: &Context) -> Chart {
        let (text, [split, bandit], rate) = (context.text, &self.unequal.findings, self.rates[0]);
        let x = Axis::linear(0.0, self.unequal.highest_mean()).ticks(Ticks::Percent);
        let means = [SPLIT, BANDIT].map(|design| text.percent(rate + self.measure(BIAS, design).mean(), 1));
        let mut chart = self.histogram("means", x, [&split.means, &bandit.means], means, context);
        if self.rates[0] == self.rates[1] {
            chart.x.title = context.label("means.axis.equal");
        }
        let top = [rate, 0.8 * chart.y.max];
        chart.add(Mark::line(vec![[rate, 0.0], top], Ink::Aqua).size(0.12).dashed());
        chart.add(Mark::label(top, context.label("true"), Ink::Aqua).right(0.4).bold(true));
        chart
    }

    fn scores(&self, context: &Context) -> Chart {
        let ([split, bandit], end) = (&self.equal.findings, 2.0 * CRITICAL_Z);
        let alarms = [SPLIT, BANDIT].map(|design| self.cell(FALSE_ALARMS, design, context).text.clone());
        let mut chart = self.histogram(
            "scores",
            Axis::linear(-end, end),
            [&split.scores, &bandit.scores],
            alarms,
            context,
        );
        let top = 0.7 * chart.y.max;
        for side in [-CRITICAL_Z, CRITICAL_Z] {
            chart.add(Mark::rect([side, 0.0], [2.0 * side, top], Ink::Red).opacity(0.08));
            chart.add(Mark::label([1.5 * side, top], context.label("alarm"), Ink::Red).up(-0.8));
        }
        chart
    }

    /// Both designs' histograms, under a heading and each design's one number.
    fn histogram(
        &self,
        id: &'static str,
        x: Axis,
        counts: [&[u32; BINS]; 2],
        numbers: [String; 2],
        context: &Context,
    ) -> Chart {
        let (text, runs) = (context.text, f64::from(self.equal.finished().max(1)));
        let tallest =
            f64::from(counts[SPLIT].iter().chain(counts[BANDIT]).fold(0, |most, &count| count.max(most)));
        let y = Axis::linear(0.0, round_up(1.35 * tallest / runs))
            .ticks(Ticks::Percent)
            .without_grid()
            .title(context.label("axis.runs"));
        let heading = context.label(&format!("{id}.heading"));
        let x = x.title(context.label(&format!("{id}.axis")));
        let mut chart = Chart::new(id, context.height(0.32, 14.0, 18.0), x, y, format!("{heading}:"));
        (chart.margin.top, chart.margin.left) = (2.0, 4.0);
        let (corner, x) = ([chart.x.min, chart.y.max], chart.x.clone());
        let edge = |bin: usize| x.at(bin as f64 / BINS as f64);
        chart.add(Mark::label(corner, heading, Ink::Text).right(0.0).up(1.1).bold(true));
        for (design, (name, ink)) in DESIGNS.into_iter().enumerate() {
            let mut outline = Vec::new();
            for (bin, &count) in counts[design].iter().enumerate() {
                outline
                    .extend([[edge(bin), f64::from(count) / runs], [edge(bin + 1), f64::from(count) / runs]]);
            }
            chart.add(Mark::under(outline.clone(), ink).opacity(0.2));
            chart.add(Mark::line(outline, ink).size(0.1));
            let label = format!("{} {}", context.label(name), numbers[design]);
            chart.description += &format!(" {label}.");
            chart.add(
                Mark::label(corner, label, ink).right(0.3).up(-0.8 - 1.1 * design as f64).bold(true).backed(),
            );
        }
        for (bin, (split, bandit)) in counts[SPLIT].iter().zip(counts[BANDIT]).enumerate() {
            let tip = say!(
                text,
                "ab.bin",
                at = text.significant((edge(bin) + edge(bin + 1)) / 2.0, 3),
                split = split,
                bandit = bandit
            );
            chart.add(Mark::region([edge(bin), 0.0], [edge(bin + 1), corner[1]]).tip(tip));
        }
        chart
    }
}
