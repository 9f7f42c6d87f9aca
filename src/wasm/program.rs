//! The bindings of the program module.

use std::hint::black_box;

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// About how many bytes it takes to read one byte of a run.
const BYTES_PER_BYTE: usize = 12;

#[wasm_bindgen(js_name = readRun)]
pub fn read_run(run: &str) -> Result<String, JsError> {
    // Each growth of the memory may set off a garbage collection, so it grows in one step.
    let mut room = Vec::<u8>::new();
    _ = room.try_reserve(run.len().saturating_mul(BYTES_PER_BYTE));
    drop(black_box(room));
    Ok(crate::program::read(run)?)
}
