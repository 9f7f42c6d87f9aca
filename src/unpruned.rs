//! Sizes within the tree that has no pruning. They pass 128 bits at N = 27, so they are floats.

use crate::search::{Phase, Search};

/// The nodes of a subtree with `rows` rows still to fill, its root included.
pub fn subtree_nodes(n: u8, rows: u8) -> f64 {
    (0..rows).fold(1.0, |below, _| 1.0 + f64::from(n) * below)
}

/// The nodes that the search has left behind without visiting them.
///
/// This follows from the path alone. A running total would round differently on the way back.
pub fn skipped_nodes(search: &Search) -> f64 {
    let n = search.board().n();
    let subtree_at = |depth: usize| subtree_nodes(n, n - depth as u8);
    let path = search.path();
    let mut passed = 0.0;
    for (depth, square) in path.iter().enumerate() {
        passed += f64::from(square.col) * subtree_at(depth + 1) + 1.0;
    }
    if matches!(
        search.phase(),
        Phase::Prune | Phase::Backtrack | Phase::Done
    ) {
        passed += subtree_at(path.len()) - 1.0;
    }
    passed - search.stats().tries as f64
}
