//! N-Queens backtracking as a state machine that steps in both directions.

pub mod count;
#[cfg(target_arch = "wasm32")]
mod wasm;
