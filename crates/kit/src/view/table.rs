//! A small table of results. The first cell of a row names it.

use super::boxed::boxed;
use super::{Control, Ink};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Table {
    pub head: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

boxed!(
    #[derive(Serialize)]
    #[serde(transparent)]
    Cell(CellData)
);

#[derive(Clone, Debug, Serialize)]
pub struct CellData {
    pub text: String,
    /// Quieter text after it, such as a standard error.
    pub note: Option<String>,
    /// The colour of the line that the row describes.
    pub swatch: Option<Ink>,
    /// Sets the text in bold and in this colour, as for a verdict.
    pub stress: Option<Ink>,
    pub controls: Vec<Control>,
}

impl Cell {
    pub fn new(text: String) -> Self {
        Self(Box::new(CellData { text, note: None, swatch: None, stress: None, controls: Vec::new() }))
    }

    pub fn note(mut self, note: Option<String>) -> Self {
        self.note = note;
        self
    }

    pub fn swatch(mut self, ink: Ink) -> Self {
        self.swatch = Some(ink);
        self
    }

    pub fn control(mut self, control: Control) -> Self {
        self.controls.push(control);
        self
    }
}
