//! Squares, puzzles and strategies as JavaScript passes them.

use crate::board::Square;
use crate::puzzle::Puzzle;
use crate::space::SearchSpace;
use crate::strategy::StrategySpec;

/// A row and a column for each square. JavaScript may leave it out.
type Pairs = Option<Vec<u8>>;

pub const OUT_OF_RANGE: &str = "No such strategy at this n, or a square is off the board.";

pub fn squares(pairs: &[u8]) -> Vec<Square> {
    let square = |pair: &[u8]| Square {
        row: pair[0],
        col: pair[1],
    };
    pairs.chunks_exact(2).map(square).collect()
}

pub fn puzzle(n: u8, pinned: Pairs, blocked: Pairs) -> Option<Puzzle> {
    let read = |pairs: Pairs| squares(&pairs.unwrap_or_default());
    Puzzle::new(n, &read(pinned), &read(blocked))
}

pub fn space(n: u8, strategy: &str, pinned: Pairs, blocked: Pairs) -> Option<SearchSpace> {
    Some(SearchSpace {
        puzzle: puzzle(n, pinned, blocked)?,
        strategy: StrategySpec::named(strategy)?,
    })
}
