//! A chart: two axes and the marks between them.

use super::boxed::boxed;
use super::{Control, Mark};
use serde::Serialize;

boxed!(
    #[derive(Serialize)]
    #[serde(transparent)]
    Chart(ChartData)
);
boxed!(Axis(AxisData));

#[derive(Clone, Debug, Serialize)]
pub struct ChartData {
    /// Unique in its view. A chart eases from the last one with the same id.
    pub id: &'static str,
    pub height: f64,
    /// Fixed by the figure rather than fitted to labels, so that the axes hold still.
    pub margin: Margin,
    /// The picture in words, for screen readers.
    pub description: String,
    /// Buttons in equal columns under the plot.
    pub pads: Vec<Control>,
    /// Controls and remarks in the middle of a chart that has nothing to show yet.
    pub overlay: Vec<Control>,
    /// The action that pressing or dragging calls, with the point in data coordinates. Marks whose click
    /// has this action are handles: then a drag must start on one, and its value follows the point.
    pub drag: Option<&'static str>,
    /// Some of what it plots has no first result yet, so the page keeps the last picture for a while.
    pub incomplete: bool,
    #[serde(skip)]
    pub x: Axis,
    #[serde(skip)]
    pub y: Axis,
    #[serde(skip)]
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Margin {
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
}

/// `min` may exceed `max`, for an axis that runs the other way.
#[derive(Clone, Debug)]
pub struct AxisData {
    pub min: f64,
    pub max: f64,
    pub log: bool,
    pub title: String,
    pub ticks: Ticks,
    /// Whether ticks draw lines across the plot; the y axis only.
    pub grid: bool,
}

#[derive(Clone, Debug)]
pub enum Ticks {
    Round,
    Whole,
    Percent,
    /// The values are logarithms to base ten, and are labelled as the powers.
    Exponents,
    Named(Vec<(f64, String)>),
    None,
}

impl Chart {
    pub fn new(id: &'static str, height: f64, x: Axis, y: Axis, description: String) -> Self {
        let margin =
            Margin { left: 3.6, right: 1.2, top: 1.0, bottom: if x.title.is_empty() { 1.7 } else { 3.0 } };
        let (pads, overlay, marks) = (Vec::new(), Vec::new(), Vec::new());
        Self(Box::new(ChartData {
            id,
            height,
            margin,
            description,
            pads,
            overlay,
            drag: None,
            incomplete: false,
            x,
            y,
            marks,
        }))
    }

    pub fn add(&mut self, mark: Mark) {
        self.marks.push(mark);
    }
}

impl Axis {
    pub fn linear(min: f64, max: f64) -> Self {
        Self(Box::new(AxisData {
            min,
            max,
            log: false,
            title: String::new(),
            ticks: Ticks::Round,
            grid: true,
        }))
    }

    pub fn log(min: f64, max: f64) -> Self {
        let mut axis = Self::linear(min, max);
        axis.log = true;
        axis
    }

    /// A range with no ticks, labels or grid.
    pub fn bare(min: f64, max: f64) -> Self {
        Self::linear(min, max).ticks(Ticks::None)
    }

    pub fn title(mut self, title: String) -> Self {
        self.title = title;
        self
    }

    pub fn ticks(mut self, ticks: Ticks) -> Self {
        self.ticks = ticks;
        self
    }

    pub fn without_grid(mut self) -> Self {
        self.grid = false;
        self
    }

    /// Where a value lies, from 0 at `min` to 1 at `max`.
    pub fn share(&self, value: f64) -> f64 {
        let scale = |value: f64| if self.log { libm::log(value.max(1e-300)) } else { value };
        (scale(value) - scale(self.min)) / (scale(self.max) - scale(self.min))
    }

    pub fn at(&self, share: f64) -> f64 {
        if self.log {
            self.min * libm::pow(self.max / self.min, share)
        } else {
            self.min + share * (self.max - self.min)
        }
    }
}

/// The least round number that is at least `value`, for the end of an axis; 1 if `value` is not positive.
pub fn round_up(value: f64) -> f64 {
    least_multiple(value, &[1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0])
}

/// The least of 1, 2 and 5 times a power of ten that is at least `value`.
pub fn tick_step(value: f64) -> f64 {
    least_multiple(value, &[1.0, 2.0, 5.0])
}

fn least_multiple(value: f64, multiples: &[f64]) -> f64 {
    if !(value > 0.0 && value.is_finite()) {
        return 1.0;
    }
    let power = libm::exp10(libm::log10(value).floor());
    multiples
        .iter()
        .map(|multiple| multiple * power)
        .find(|&round| round >= value * (1.0 - 1e-12))
        .unwrap_or(10.0 * power)
}
