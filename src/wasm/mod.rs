//! Every binding to JavaScript. Each feature builds a wasm module of its own.

mod clock;
#[cfg(feature = "count")]
mod count;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "engine")]
mod json;
#[cfg(feature = "engine")]
mod snapshot;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
