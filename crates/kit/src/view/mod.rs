//! A view is data: charts, sentences, controls and tables, in order. The page lays it out as HTML, and
//! the paint crate draws its charts. Lengths are in em, so that a whole figure scales with its font.

mod boxed;
mod chart;
mod control;
mod ink;
mod mark;
mod strip;
mod table;

pub use chart::{Axis, AxisData, Chart, ChartData, Margin, Ticks, round_up, tick_step};
pub use control::{Control, ControlData, Look, Widget};
pub use ink::Ink;
pub use mark::{Align, Glyph, Label, Mark, MarkData, Point, Shape, text_width};
pub use strip::Strip;
pub use table::{Cell, CellData, Table};

use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct View {
    pub title: String,
    pub blocks: Vec<Block>,
    pub settings: Vec<Control>,
    pub seed: String,
    pub theme: String,
    pub progress: Option<f64>,
    pub hidden: Vec<&'static str>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Block {
    Chart(Chart),
    /// What just happened and why, with the live numbers.
    Sentence(String),
    Controls(Vec<Control>),
    Table(Table),
    /// Blocks side by side, in equal columns.
    Columns(Vec<Block>),
}

impl From<Chart> for Block {
    fn from(chart: Chart) -> Self {
        Self::Chart(chart)
    }
}

impl View {
    /// Every block, with those in columns in place of their columns.
    pub fn leaves(&self) -> Vec<&Block> {
        fn add<'a>(blocks: &'a [Block], leaves: &mut Vec<&'a Block>) {
            for block in blocks {
                if let Block::Columns(columns) = block { add(columns, leaves) } else { leaves.push(block) }
            }
        }
        let mut leaves = Vec::new();
        add(&self.blocks, &mut leaves);
        leaves
    }

    pub fn charts(&self) -> impl Iterator<Item = &Chart> {
        self.leaves()
            .into_iter()
            .filter_map(|block| if let Block::Chart(chart) = block { Some(chart) } else { None })
    }

    /// Every control on offer, those under Settings last.
    pub fn controls(&self) -> Vec<&Control> {
        let mut controls = Vec::new();
        for block in self.leaves() {
            match block {
                Block::Chart(chart) => controls.extend(chart.pads.iter().chain(&chart.overlay)),
                Block::Controls(row) => controls.extend(row),
                Block::Table(table) => {
                    controls.extend(table.rows.iter().flatten().flat_map(|cell| &cell.controls))
                }
                Block::Sentence(_) | Block::Columns(_) => {}
            }
        }
        controls.extend(&self.settings);
        controls
    }

    pub(crate) fn without_hidden(mut self) -> Self {
        // Play and Pause are one button, and go together.
        let plays = |name: &str| matches!(name, "play" | "pause");
        let shown = |action: &str| {
            let name = action.split('.').next().unwrap_or(action);
            !self.hidden.iter().any(|&hidden| hidden == name || (plays(hidden) && plays(name)))
        };
        self.settings.retain(|control| shown(&control.action));
        self.blocks.iter_mut().for_each(|block| block.retain_actions(&shown));
        self
    }
}

impl Block {
    fn retain_actions(&mut self, shown: &dyn Fn(&str) -> bool) {
        let retain = |controls: &mut Vec<Control>| controls.retain(|control| shown(&control.action));
        match self {
            Self::Chart(chart) => {
                retain(&mut chart.pads);
                retain(&mut chart.overlay);
                chart.drag = chart.drag.filter(|action| shown(action));
                for mark in &mut chart.marks {
                    mark.action.take_if(|action| !shown(action.0));
                }
            }
            Self::Controls(controls) => retain(controls),
            Self::Table(table) => table.rows.iter_mut().flatten().for_each(|cell| retain(&mut cell.controls)),
            Self::Columns(blocks) => blocks.iter_mut().for_each(|block| block.retain_actions(shown)),
            Self::Sentence(_) => {}
        }
    }
}
