//! Predict first: the reader marks each method as straight or bending, or sketches a curve, before Run.

use super::series::Series;
use bandit_kit::view::{Cell, Chart, Control, Ink, Mark, Point, Table, Widget};
use bandit_kit::{Context, Input, Kind, Play, Problem, Range, Value, read, say};

const SHAPES: &[&str] = &["straight", "bending"];
/// A sketch is a height at each of this many equal steps of the horizon.
const STEPS: usize = 20;
/// Heights are stored from 1 at the bottom of the chart to this at its top; 0 is not drawn yet.
const TOP: u8 = 201;

pub struct Prediction {
    /// For each method: 0 if unmarked, or else one more than its place in [`SHAPES`].
    marks: Vec<u8>,
    sketch: Vec<u8>,
}

impl Prediction {
    /// The play's moves are the sketch, then the marks.
    pub fn read(play: &Play, methods: usize) -> Result<Self, Problem> {
        let mut sketch = play.moves_below(usize::from(TOP) + 1)?.to_vec();
        sketch.resize(STEPS + methods, 0);
        let marks = sketch.split_off(STEPS);
        if marks.iter().all(|&mark| mark <= 2) { Ok(Self { marks, sketch }) } else { Err(Play::damaged()) }
    }

    pub fn moves(&self) -> Vec<u8> {
        let moves = [&self.sketch[..], &self.marks].concat();
        if moves.iter().all(|&part| part == 0) { Vec::new() } else { moves }
    }

    pub fn clear(&mut self) {
        self.marks.fill(0);
        self.sketch.fill(0);
    }

    pub fn is_made(&self) -> bool {
        self.marks.iter().all(|&mark| mark > 0) || self.has_sketch()
    }

    /// The input is the method's number, then its shape.
    pub fn mark(&mut self, input: Input) -> Result<(), Problem> {
        let (method, shape) = input.0.split_once([';', ' ', ',']).unwrap_or((input.0, ""));
        let method = Input(method).number(Range::whole(1.0, self.marks.len() as f64))? as usize - 1;
        let shape = read::name(shape, SHAPES).map_err(|problem| problem.allowing(Kind::Choice(SHAPES)))?;
        self.marks[method] = if shape == SHAPES[0] { 1 } else { 2 };
        Ok(())
    }

    /// The input is a number of pulls, and a height from 0 to 1 on the empty chart.
    pub fn draw(&mut self, input: Input, horizon: u32) -> Result<(), Problem> {
        let ([t, height], _) = input.point()?;
        let step = (t / f64::from(horizon) * STEPS as f64).round().clamp(1.0, STEPS as f64) as usize;
        self.sketch[step - 1] = 1 + (height.clamp(0.0, 1.0) * f64::from(TOP - 1)).round() as u8;
        Ok(())
    }

    /// From the origin, in shares of the chart's width and height.
    fn outline(&self) -> Vec<Point> {
        let drawn = (1..).zip(&self.sketch).filter(|(_, height)| **height > 0);
        let point = |(step, &height): (u32, &u8)| {
            [f64::from(step) / STEPS as f64, f64::from(height - 1) / f64::from(TOP - 1)]
        };
        [[0.0, 0.0]].into_iter().chain(drawn.map(point)).collect()
    }

    /// A sketch counts once it spans most of the chart.
    fn has_sketch(&self) -> bool {
        let outline = self.outline();
        outline.len() > 3 && outline[outline.len() - 1][0] >= 0.8
    }

    fn shape(&self, method: usize) -> Option<&'static str> {
        self.marks.get(method)?.checked_sub(1).map(|shape| SHAPES[usize::from(shape)])
    }

    pub fn state(&self) -> Value {
        Value::list((0..self.marks.len()).map(|method| self.shape(method)))
    }

    pub fn add_sketch(&self, chart: &mut Chart, context: &Context) {
        let (horizon, top) = (context.settings.number("horizon"), chart.y.max);
        let points: Vec<Point> =
            self.outline().into_iter().map(|[x, y]| [(x * horizon).max(1.0), y * top]).collect();
        if let [_, .., end] = points[..] {
            chart.add(Mark::line(points, Ink::Text).dashed().size(0.12));
            chart.add(
                Mark::label(end, context.label("sketch"), Ink::Text).left(0.2).up(0.9).backed().dodging(),
            );
        }
    }

    pub fn is_sketching(&self) -> bool {
        self.outline().len() > 1
    }

    /// Before Run, a choice for each method.
    pub fn questions(&self, all: &[Series], context: &Context) -> Table {
        let row = |(at, series): (usize, &Series)| {
            let options = SHAPES
                .iter()
                .map(|&shape| (shape.into(), context.label(&format!("shape.{shape}"))))
                .collect();
            let choice = Widget::Choice { options, selected: self.shape(at).unwrap_or_default().into() };
            let control = Control::new(&format!("mark.{}", at + 1), series.name.clone(), choice);
            vec![Cell::new(series.name.clone()).swatch(series.ink), Cell::new(String::new()).control(control)]
        };
        let head = vec![context.label("head.method"), context.label("head.prediction")];
        Table { head, rows: all.iter().enumerate().map(row).collect() }
    }

    /// After Run, each mark and how it fared, as a last column of the results.
    pub fn add_verdicts(&self, table: &mut Table, all: &[Series], context: &Context) {
        if self.marks.iter().all(|&mark| mark == 0) {
            return;
        }
        if context.is_narrow() {
            table.head.pop();
            table.rows.iter_mut().for_each(|row| drop(row.pop()));
        }
        table.head.push(context.label("head.prediction"));
        for (at, row) in table.rows.iter_mut().enumerate() {
            let verdict = |shape: &str| {
                let key =
                    self.is_right(at, all).map_or("unclear", |right| if right { "right" } else { "wrong" });
                say!(
                    context.text,
                    &format!("compare.verdict.{key}"),
                    shape = context.label(&format!("shape.{shape}"))
                )
            };
            let stress = self.is_right(at, all).map(|right| if right { Ink::Green } else { Ink::Red });
            let mut cell = Cell::new(self.shape(at).map(verdict).unwrap_or_default());
            cell.stress = stress;
            row.push(cell);
        }
    }

    fn is_right(&self, method: usize, all: &[Series]) -> Option<bool> {
        Some(all[method].is_straight()? == (self.shape(method)? == SHAPES[0]))
    }

    pub fn verdict(&self, all: &[Series], top: f64, context: &Context) -> String {
        let text = context.text;
        let judged: Vec<bool> =
            (0..self.marks.len()).filter_map(|method| self.is_right(method, all)).collect();
        if !judged.is_empty() || !self.has_sketch() {
            let key = if judged.is_empty() { "compare.score.none" } else { "compare.score" };
            return say!(
                text,
                key,
                right = judged.iter().filter(|&&right| right).count(),
                judged = judged.len()
            );
        }
        let outline = self.outline();
        let distance = |series: &Series| -> f64 {
            let horizon = f64::from(series.times[series.times.len() - 1]);
            let height = |x: f64| {
                series.curve.regret[series.times.partition_point(|&t| f64::from(t) < x * horizon)] / top
            };
            outline.iter().map(|&[x, y]| (height(x).min(1.2) - y).abs()).sum()
        };
        let nearest = all
            .iter()
            .fold(&all[0], |best, series| if distance(series) < distance(best) { series } else { best });
        // A curve that bends lies well above its chord.
        let [end, height] = outline[outline.len() - 1];
        let bulge = outline.iter().map(|[x, y]| y - x / end * height).fold(0.0, f64::max);
        let is_straight = bulge <= 0.12 * height;
        let key = match nearest.is_straight() {
            Some(theirs) if theirs == is_straight => "compare.sketch.like",
            Some(_) => "compare.sketch.unlike",
            None => "compare.sketch.near",
        };
        say!(
            text,
            key,
            name = nearest.name,
            shape = context.label(if is_straight { "shape.straight" } else { "shape.bending" })
        )
    }
}
