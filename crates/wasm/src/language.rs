//! The text catalogue of one language, which figures share.

use bandit_kit::Text;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Language(pub(crate) Rc<Text>);

#[wasm_bindgen]
impl Language {
    /// `entries` alternates keys and texts; the rest stays English. `decimal` and `group` separate digits.
    #[wasm_bindgen(constructor)]
    pub fn new(entries: Vec<String>, decimal: &str, group: &str) -> Self {
        crate::tell_panics();
        Self(Rc::new(bandit_figures::english().translated(&crate::pairs(entries), decimal, group)))
    }

    /// A key's text as it is written, if there is such a key.
    pub fn find(&self, key: &str) -> Option<String> {
        self.0.find(key).map(String::from)
    }

    /// A whole number, with its thousands grouped.
    pub fn count(&self, count: f64) -> String {
        self.0.fixed(count, 0)
    }

    /// `values` alternates names and values.
    pub fn say(&self, key: &str, values: Vec<String>) -> String {
        let values = crate::pairs(values);
        values.iter().fold(self.0.saying(key), |saying, (name, value)| saying.with(name, value)).finish()
    }
}
