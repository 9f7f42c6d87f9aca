//! Every binding to JavaScript. Each feature builds a wasm module of its own.

#[cfg(feature = "analysis")]
mod analysis;
mod clock;
#[cfg(feature = "count")]
mod count;
#[cfg(feature = "engine")]
mod engine;
#[cfg(any(feature = "analysis", feature = "engine"))]
mod json;
#[cfg(feature = "engine")]
mod snapshot;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
