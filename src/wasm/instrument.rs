//! The bindings of the instrument module. www/run/clang/symbols.ts has the types of its JSON.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::instrument::{self, Tracing};

#[wasm_bindgen(getter_with_clone)]
pub struct Instrumented {
    pub wasm: Vec<u8>,
    pub symbols: String,
}

/// The program is traced if its source is given.
#[wasm_bindgen]
pub fn instrument(
    wasm: &[u8],
    file: &str,
    source: Option<String>,
    stack_bytes: u32,
) -> Result<Instrumented, JsError> {
    let tracing = source.as_deref().map(|source| Tracing {
        source,
        stack_bytes,
    });
    let result = instrument::instrument(wasm, file, tracing)
        .map_err(|error| JsError::new(&error.to_string()))?;
    Ok(Instrumented {
        wasm: result.wasm,
        symbols: serde_json::to_string(&result.symbols)?,
    })
}
