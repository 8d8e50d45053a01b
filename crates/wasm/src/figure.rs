//! One figure, as JavaScript holds it.

use crate::canvas::{Easel, draw_still};
use crate::{Language, pairs, to_js};
use bandit_kit::{Problem, Session, Sheet, Snapshot, Text, Values};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
pub struct LiveFigure {
    session: Session,
    text: Rc<Text>,
    easels: Vec<Easel>,
}

#[wasm_bindgen]
impl LiveFigure {
    /// `attributes` alternates names and values.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, attributes: Vec<String>, language: &Language) -> Result<Self, String> {
        let definition = bandit_figures::find(name).ok_or("no such figure")?;
        let entropy = || getrandom::u32().expect("a source of randomness");
        let session = Session::open(definition, Values(pairs(attributes)), entropy);
        let session = session.map_err(|problem| problem.tell(&language.0))?;
        Ok(Self { session, text: language.0.clone(), easels: Vec::new() })
    }

    pub fn configure(&mut self, attributes: Vec<String>, language: &Language) -> Result<(), String> {
        self.text = language.0.clone();
        self.attempt(|session| session.configure(Values(pairs(attributes))))
    }

    pub fn act(&mut self, name: &str, value: &str) -> Result<(), String> {
        self.attempt(|session| session.act(name, value))
    }

    pub fn playing(&self) -> bool {
        self.session.is_playing()
    }

    pub fn tick(&mut self, seconds: f64) -> bool {
        self.session.tick(seconds)
    }

    pub fn busy(&self) -> bool {
        self.session.is_busy()
    }

    pub fn progress(&self) -> Option<f64> {
        self.session.progress()
    }

    pub fn has_backlog(&self) -> bool {
        self.session.has_backlog()
    }

    pub fn work(&mut self) {
        self.session.work();
    }

    /// The first and the end of the parts that other threads could do.
    pub fn parts(&mut self) -> JsValue {
        let parts = self.session.divisible().map_or(0..0, |work| work.parts());
        to_js(&(parts.start, parts.end))
    }

    pub fn work_on(&mut self, part: u32) -> Option<Vec<f64>> {
        self.session.divisible()?.work_on(part)
    }

    pub fn take_part(&mut self, numbers: &[f64]) {
        if let Some(work) = self.session.divisible() {
            work.take_part(numbers);
        }
    }

    pub fn state(&self) -> JsValue {
        to_js(&self.session.state())
    }

    /// Throws the refusal that a long action met on its way, if it did.
    pub fn confirm(&mut self) -> Result<(), String> {
        self.attempt(Session::confirm)
    }

    /// The columns, and every row.
    pub fn sheet(&self) -> JsValue {
        whole(&self.session.sheet())
    }

    pub fn history(&self) -> JsValue {
        whole(&self.session.history())
    }

    /// The columns, the number of rows, the page nearest to the one wanted, and its rows as text.
    pub fn page(&self, wanted: usize, rows_in_page: usize) -> JsValue {
        let sheet = self.session.sheet();
        let page = wanted.min(sheet.length.saturating_sub(1) / rows_in_page);
        let mut rows = sheet.rows(page * rows_in_page..(page + 1) * rows_in_page);
        rows.iter_mut().flatten().for_each(|cell| *cell = self.text.cell(cell).into());
        to_js(&(&sheet.columns, sheet.length as u32, page as u32, rows))
    }

    /// The action and label of each control on offer. Those worked on a chart itself have no label.
    pub fn controls(&self) -> JsValue {
        let view = self.session.view(&self.text, bandit_paint::STILL_WIDTH, false);
        let mut found: Vec<Vec<String>> = Vec::new();
        for control in view.controls() {
            if !matches!(control.widget, bandit_kit::view::Widget::Note) {
                found.push(vec![control.action.clone(), control.label.clone()]);
            }
        }
        for chart in view.charts() {
            let clicks = chart.marks.iter().filter_map(|mark| Some(mark.action.as_ref()?.0));
            found.extend(clicks.chain(chart.drag).map(|action| vec![action.into()]));
        }
        to_js(&found)
    }

    /// The settings inside a code, as names with values; none if it is damaged.
    pub fn settings_in(code: &str) -> JsValue {
        to_js(&Snapshot::from_code(code).map(|snapshot| snapshot.values.0).unwrap_or_default())
    }

    /// The code of just these settings. With no seed among them, each opening draws its own.
    pub fn code_for(figure: String, settings: Vec<String>) -> String {
        Snapshot { figure, values: Values(pairs(settings)), play: bandit_kit::Play::default() }.to_code()
    }

    /// The replay code.
    pub fn save(&self) -> String {
        self.session.snapshot().to_code()
    }

    /// The code of the same settings and seed, with nothing played or revealed.
    pub fn save_unplayed(&self) -> String {
        self.session.unplayed().to_code()
    }

    /// The same as the replay code, but cheap enough to take after every change.
    pub fn snapshot(&self) -> Vec<u8> {
        self.session.snapshot().to_bytes()
    }

    pub fn restore(&mut self, snapshot: &[u8]) -> Result<(), String> {
        self.attempt(|session| session.restore(Snapshot::from_bytes(snapshot)?))
    }

    /// The view at a width in em. Its charts stay here, for `paint`, `spots` and `data_at`.
    pub fn view(&mut self, width: f64, still: bool) -> JsValue {
        let view = self.session.view(&self.text, width, still);
        let mut old = std::mem::take(&mut self.easels);
        let easel = |chart: &bandit_kit::view::Chart| {
            Easel::new(chart.clone(), old.iter_mut().find(|easel| easel.id() == chart.id))
        };
        self.easels = view.charts().map(easel).collect();
        to_js(&view)
    }

    /// Draws a chart, `eased` of the way from its last look. `em` is in the canvas's own pixels.
    pub fn paint(
        &mut self,
        chart: &str,
        canvas: HtmlCanvasElement,
        em: f64,
        font: String,
        palette: Vec<u32>,
        eased: f64,
    ) {
        if let Some(easel) = self.easels.iter_mut().find(|easel| easel.id() == chart) {
            let style =
                bandit_paint::Style { palette: bandit_paint::Palette(palette), font, font_scale: 1.0 };
            easel.paint(canvas, em, &style, &self.text, eased);
        }
    }

    /// The whole figure as an SVG file.
    pub fn svg(&self, palette: Vec<u32>) -> Result<String, String> {
        bandit_paint::still_svg(&self.still_view(), bandit_paint::Palette(palette), &self.text)
    }

    /// The same picture on a canvas, which it sizes. `em` is in the canvas's own pixels.
    pub fn paint_still(&self, canvas: HtmlCanvasElement, em: f64, palette: Vec<u32>) -> Result<(), String> {
        let (palette, font) = (bandit_paint::Palette(palette), bandit_paint::FILE_FONT.into());
        let style = bandit_paint::Style { palette, font, font_scale: 1.0 };
        draw_still(&self.still_view(), canvas, em, &style, &self.text)
            .ok_or_else(|| self.text.get("share.no-canvas"))
    }

    /// The parts of a chart that answer the pointer, at a size in em.
    pub fn spots(&self, chart: &str, width: f64, height: f64) -> JsValue {
        to_js(&self.frame(chart, width, height).map_or(Vec::new(), |frame| bandit_paint::spots(&frame)))
    }

    /// The value for a chart's drag action, for a pointer at `x`, `y`.
    pub fn data_at(&self, chart: &str, width: f64, height: f64, x: f64, y: f64) -> Option<String> {
        self.frame(chart, width, height).map(|frame| bandit_kit::Outcome::list(&frame.data_at([x, y])))
    }
}

fn whole(sheet: &Sheet) -> JsValue {
    to_js(&(&sheet.columns, sheet.all_rows()))
}

impl LiveFigure {
    fn attempt(&mut self, change: impl FnOnce(&mut Session) -> Result<(), Problem>) -> Result<(), String> {
        change(&mut self.session).map_err(|problem| problem.tell(&self.text))
    }

    fn still_view(&self) -> bandit_kit::view::View {
        self.session.view(&self.text, bandit_paint::STILL_WIDTH, true)
    }

    fn frame(&self, chart: &str, width: f64, height: f64) -> Option<bandit_paint::Frame<'_>> {
        let easel = self.easels.iter().find(|easel| easel.id() == chart)?;
        Some(bandit_paint::Frame::new(&easel.target, width, height))
    }
}
