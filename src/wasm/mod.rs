//! Every binding to JavaScript. Each feature builds a wasm module of its own.

#[cfg(feature = "analysis")]
mod analysis;
#[cfg(any(feature = "analysis", feature = "engine"))]
mod arguments;
#[cfg(any(feature = "analysis", feature = "count", feature = "engine"))]
mod clock;
#[cfg(feature = "count")]
mod count;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "instrument")]
mod instrument;
#[cfg(any(feature = "analysis", feature = "engine"))]
mod json;
#[cfg(feature = "program")]
mod program;
#[cfg(feature = "engine")]
mod snapshot;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
