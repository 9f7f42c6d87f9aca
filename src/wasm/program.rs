//! The bindings of the program module.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen(js_name = readRun)]
pub fn read_run(run: &str) -> Result<String, JsError> {
    Ok(crate::program::read(run)?)
}
