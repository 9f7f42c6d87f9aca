//! Sizes within the tree that has no pruning, and holds allowed squares only. They pass 128 bits
//! at N = 27, so they are floats.

use crate::board::Bits;
use crate::puzzle::Puzzle;
use crate::search::{Phase, Search};
use crate::space::SearchSpace;
use crate::strategy::RowOrder;

/// The nodes of a plain board's subtree with `rows` rows still to fill, its root included.
pub fn plain_subtree_nodes(n: u8, rows: u8) -> f64 {
    subtree_nodes(&vec![n.into(); rows.into()])
}

/// The nodes of the whole tree, its root included.
pub fn all_nodes(space: &SearchSpace) -> f64 {
    subtree_nodes(&widths(space))
}

/// The nodes of the whole tree with rows filled from the top. No strategy visits more.
pub fn top_down_nodes(puzzle: &Puzzle) -> f64 {
    let widths = puzzle.allowed_rows().iter().map(|mask| mask.count_ones());
    subtree_nodes(&widths.collect::<Vec<_>>())
}

/// The nodes under the present one.
pub fn nodes_below(search: &Search) -> f64 {
    subtree_nodes(&widths(search.space())[search.path().len()..]) - 1.0
}

/// The nodes that the search has left behind without visiting them.
///
/// This follows from the path alone. A running total would round differently on the way back.
pub fn skipped_nodes(search: &Search) -> f64 {
    let space = search.space();
    let widths = widths(space);
    let mut passed = 0.0;
    for (depth, (square, board)) in search.path().iter().zip(search.boards()).enumerate() {
        let before = Bits::below(space.puzzle.allowed(square.row), square.col)
            .0
            .count_ones();
        // A row that is taken out of turn may be wider than its depth. Its candidates never are.
        let to_come = Bits::from(space.branch(board).1, square.col).0.count_ones();
        let earlier_siblings = before.min(widths[depth] - to_come);
        passed += f64::from(earlier_siblings) * subtree_nodes(&widths[depth + 1..]) + 1.0;
    }
    if matches!(
        search.phase(),
        Phase::Prune | Phase::Backtrack | Phase::Done
    ) {
        passed += nodes_below(search);
    }
    passed - search.stats().tries as f64
}

/// The children of a node at each depth. Without pruning no square closes, so the row with the
/// fewest open squares is the one with the fewest allowed.
fn widths(space: &SearchSpace) -> Vec<u32> {
    let mut widths: Vec<u32> = Vec::new();
    for allowed in space.puzzle.allowed_rows() {
        let width = allowed.count_ones();
        let depth = match space.strategy.rows {
            RowOrder::TopDown => widths.len(),
            RowOrder::FewestOpen => widths.partition_point(|&other| other <= width),
        };
        widths.insert(depth, width);
    }
    widths
}

fn subtree_nodes(widths: &[u32]) -> f64 {
    let add_level = |below, &width| 1.0 + f64::from(width) * below;
    widths.iter().rfold(1.0, add_level)
}
