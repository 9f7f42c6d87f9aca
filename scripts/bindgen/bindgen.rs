//! Writes the JavaScript glue for a wasm module. Cargo.lock keeps this at the
//! library's version, which an installed wasm-bindgen command would not.

use std::{env, error::Error};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [input, name, out_dir] = args.as_slice() else {
        return Err("usage: bindgen INPUT.wasm NAME OUT_DIR".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)?;
    Ok(())
}
