//! Counts every node of a search, depth by depth.

use super::{Amount, Profile};
use crate::board::{Bits, Board, Square};
use crate::strategy::{Candidates, Check, RowOrder, Rules, Strategy};
use crate::timeline::census::safe_boards;
use crate::timeline::subtree::is_small;

/// Boards to expand one by one before the caller may look at its clock.
const BATCH: usize = 2000;

pub struct Tally {
    rules: Rules,
    /// Boards yet to expand, each with the number of boards that it stands for.
    waiting: Vec<(Board, f64)>,
    counted: Profile<f64>,
}

impl Tally {
    pub fn new(n: u8, strategy: Strategy) -> Self {
        Self {
            rules: strategy.rules(),
            waiting: vec![(Board::empty(n), 1.0)],
            counted: Profile::root_only(n),
        }
    }

    pub fn work(&mut self) -> Option<Profile> {
        let rules = self.rules;
        let places_safe_boards = rules.rows == RowOrder::TopDown && rules.check != Check::FullBoard;
        for _ in 0..BATCH {
            let Some((board, weight)) = self.waiting.pop() else {
                return Some(self.counted.map(|&value| Amount { value, error: None }));
            };
            if places_safe_boards && is_small(&rules, &board) {
                self.take_census(&board, weight);
                break;
            }
            if !board.is_full() {
                self.expand(&board, weight);
            }
        }
        None
    }

    fn expand(&mut self, board: &Board, weight: f64) {
        let (row, candidates) = self.rules.branch(board);
        let depth = board.queen_count();
        let mut placed = 0.0;
        for col in Bits(candidates) {
            let square = Square { row, col };
            if !self.rules.accepts(board, square) {
                continue;
            }
            placed += weight;
            // The root's right half mirrors its left, so the left counts twice.
            let mirror = board.n() - 1 - col;
            if depth > 0 || col == mirror {
                self.waiting.push((board.with(square), weight));
            } else if col < mirror {
                self.waiting.push((board.with(square), 2.0 * weight));
            }
        }
        let tries = weight * f64::from(candidates.count_ones());
        self.counted.record(&self.rules, depth, tries, placed);
    }

    fn take_census(&mut self, board: &Board, weight: f64) {
        let mut parents = weight;
        for (depth, safe) in (board.queen_count()..).zip(safe_boards(board)) {
            let placed = weight * safe as f64;
            let tries = match self.rules.candidates {
                Candidates::EveryColumn => parents * f64::from(board.n()),
                Candidates::OpenSquares => placed,
            };
            self.counted.record(&self.rules, depth, tries, placed);
            parents = placed;
        }
    }
}
