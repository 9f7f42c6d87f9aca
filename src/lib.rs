//! N-Queens backtracking as a state machine that steps in both directions.
//!
//! The crate exists for the `nqueens` command and the wasm modules. Its Rust interface is
//! public for their tests, and may change in any release.

pub mod analysis;
pub mod board;
pub mod count;
pub mod event;
#[cfg(feature = "instrument")]
pub mod instrument;
#[cfg(feature = "program")]
pub mod program;
pub mod puzzle;
pub mod search;
pub mod space;
pub mod stats;
pub mod strategy;
pub mod symmetry;
pub mod timeline;
pub mod tree;
pub mod unpruned;
#[cfg(target_arch = "wasm32")]
mod wasm;
