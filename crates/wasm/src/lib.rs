//! The bridge: the only crate that knows a browser exists. It holds no closures and no listeners;
//! JavaScript calls in. A refusal is thrown as a string, so anything else thrown is a crash.

mod canvas;
mod figure;
mod language;
mod marking;

pub use figure::LiveFigure;
pub use language::Language;

use serde::Serialize;
use wasm_bindgen::prelude::*;

/// About 2 KB smaller, gzipped, than the standard library's.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
pub fn catalog() -> JsValue {
    tell_panics();
    to_js(&bandit_kit::catalog(bandit_figures::FIGURES, &bandit_figures::english()))
}

/// The compiled module, for a worker to make its own instance of.
#[wasm_bindgen]
pub fn compiled() -> JsValue {
    wasm_bindgen::module()
}

/// In a debug build a panic throws an `Error` with its message, where it would only trap.
fn tell_panics() {
    if cfg!(debug_assertions) {
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    }
}

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).expect("plain data")
}

/// Names and values alternate on their way in.
fn pairs(flat: Vec<String>) -> Vec<(String, String)> {
    let mut flat = flat.into_iter();
    std::iter::from_fn(|| flat.next().zip(flat.next())).collect()
}
