//! The marks that charts are made of. Points are in data coordinates, sizes in em.

use super::Ink;
use super::boxed::boxed;

pub type Point = [f64; 2];

boxed!(Mark(MarkData));

#[derive(Clone, Debug)]
pub struct MarkData {
    pub shape: Shape,
    pub points: Vec<Point>,
    pub ink: Ink,
    pub opacity: f64,
    /// A mark eases from the last one with the same key and as many points.
    pub key: Option<(&'static str, usize)>,
    /// Shown on pointing at it or reaching it by keyboard; lines are split at line breaks.
    pub tip: Option<String>,
    /// The action and value of a click on it.
    pub action: Option<(&'static str, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Line {
        width: f64,
        dashed: bool,
    },
    /// A filled outline.
    Area,
    /// Between two corners. With a `width`, it is that wide about their middle.
    Box {
        radius: f64,
        width: Option<f64>,
    },
    /// The glyph at each point.
    Dot {
        glyph: Glyph,
        radius: f64,
    },
    Label(Label),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Glyph {
    Circle,
    Ring,
    Diamond,
    /// A triangle that points up.
    Arrow,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub align: Align,
    /// Rightward and upward from its point.
    pub offset: [f64; 2],
    pub bold: bool,
    /// It may move up or down to keep clear of other such labels.
    pub dodges: bool,
    /// Paper behind it keeps it readable where it lies across lines.
    pub backed: bool,
}

/// Which part of a label sits at its point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Start,
    Middle,
    End,
}

impl Mark {
    fn new(shape: Shape, points: Vec<Point>, ink: Ink) -> Self {
        Self(Box::new(MarkData { shape, points, ink, opacity: 1.0, key: None, tip: None, action: None }))
    }

    pub fn line(points: Vec<Point>, ink: Ink) -> Self {
        Self::new(Shape::Line { width: 0.15, dashed: false }, points, ink)
    }

    pub fn area(outline: Vec<Point>, ink: Ink) -> Self {
        Self::new(Shape::Area, outline, ink)
    }

    /// The area between two curves.
    pub fn band(mut lower: Vec<Point>, upper: Vec<Point>, ink: Ink) -> Self {
        lower.extend(upper.into_iter().rev());
        Self::area(lower, ink)
    }

    /// The area between a curve and y = 0.
    pub fn under(curve: Vec<Point>, ink: Ink) -> Self {
        let ends = [curve.first(), curve.last()].into_iter().flatten();
        Self::band(ends.map(|end| [end[0], 0.0]).collect(), curve, ink)
    }

    pub fn rect(from: Point, to: Point, ink: Ink) -> Self {
        Self::new(Shape::Box { radius: 0.0, width: None }, vec![from, to], ink)
    }

    /// An upright bar of a fixed width.
    pub fn bar(x: f64, from: f64, to: f64, width: f64, ink: Ink) -> Self {
        Self::new(Shape::Box { radius: 0.18, width: Some(width) }, vec![[x, from], [x, to]], ink)
    }

    /// An unseen region that only carries a tip or an action.
    pub fn region(from: Point, to: Point) -> Self {
        Self::rect(from, to, Ink::Paper).opacity(0.0)
    }

    pub fn dot(at: Point, ink: Ink) -> Self {
        Self::glyphs(Glyph::Circle, vec![at], ink)
    }

    pub fn glyphs(glyph: Glyph, points: Vec<Point>, ink: Ink) -> Self {
        Self::new(Shape::Dot { glyph, radius: if glyph == Glyph::Diamond { 0.52 } else { 0.4 } }, points, ink)
    }

    pub fn label(at: Point, text: String, ink: Ink) -> Self {
        let label =
            Label { text, align: Align::Middle, offset: [0.0; 2], bold: false, dodges: false, backed: false };
        Self::new(Shape::Label(label), vec![at], ink)
    }

    /// The name of a line, just past its end.
    pub fn end_label(at: Point, text: String, ink: Ink) -> Self {
        Self::label(at, text, ink).right(0.6).dodging()
    }

    pub fn opacity(mut self, opacity: f64) -> Self {
        self.opacity = opacity;
        self
    }

    pub fn key(mut self, name: &'static str, index: usize) -> Self {
        self.key = Some((name, index));
        self
    }

    pub fn tip(mut self, tip: String) -> Self {
        self.tip = Some(tip);
        self
    }

    pub fn on_click(mut self, action: &'static str, value: impl ToString) -> Self {
        self.action = Some((action, value.to_string()));
        self
    }

    /// A line's width, a dot's radius, or the radius of a box's corners.
    pub fn size(mut self, size: f64) -> Self {
        if let Shape::Line { width: old, .. }
        | Shape::Dot { radius: old, .. }
        | Shape::Box { radius: old, .. } = &mut self.shape
        {
            *old = size;
        }
        self
    }

    pub fn thin(self) -> Self {
        self.size(0.08)
    }

    pub fn dashed(mut self) -> Self {
        if let Shape::Line { dashed, .. } = &mut self.shape {
            *dashed = true;
        }
        self
    }

    fn relabel(mut self, change: impl FnOnce(&mut Label)) -> Self {
        if let Shape::Label(label) = &mut self.shape {
            change(label);
        }
        self
    }

    /// Puts a label this far to the right of its point.
    pub fn right(self, gap: f64) -> Self {
        self.relabel(|label| (label.align, label.offset[0]) = (Align::Start, gap))
    }

    pub fn left(self, gap: f64) -> Self {
        self.relabel(|label| (label.align, label.offset[0]) = (Align::End, -gap))
    }

    /// Raises a label's middle by this much; a negative amount lowers it.
    pub fn up(self, rise: f64) -> Self {
        self.relabel(|label| label.offset[1] = rise)
    }

    pub fn bold(self, bold: bool) -> Self {
        self.relabel(|label| label.bold = bold)
    }

    pub fn backed(self) -> Self {
        self.relabel(|label| label.backed = true)
    }

    pub fn dodging(self) -> Self {
        self.relabel(|label| label.dodges = true)
    }
}

/// A generous guess at a label's width, for reserving a margin before any font is known.
pub fn text_width(text: &str) -> f64 {
    let width = |letter: char| match letter {
        '\u{300}'..='\u{36f}' => 0.0,
        ' ' | '.' | ',' | ':' | 'i' | 'l' | 'j' | 't' | 'f' | 'r' | '(' | ')' | '-' => 0.33,
        'm' | 'w' | '%' | 'A'..='Z' => 0.7,
        _ => 0.55,
    };
    text.chars().map(width).sum()
}
