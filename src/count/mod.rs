//! The fast solution counter.

/// The largest board that can be counted.
pub const MAX_N: u32 = 22;
