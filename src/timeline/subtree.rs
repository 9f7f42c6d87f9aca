//! What the machine would count between placing a queen and lifting it, without stepping.

use super::census::safe_boards;
use crate::board::{Bits, Board, Square};
use crate::stats::Stats;
use crate::strategy::{Candidates, Check, RowOrder, Rules};

/// Whether counting in one go takes no more than a few milliseconds. Wider boards are more
/// crowded with the same number of rows left.
pub fn is_small(rules: &Rules, board: &Board) -> bool {
    let rows = if rules.rows == RowOrder::TopDown {
        10
    } else {
        8
    };
    board.empty_row_count() <= rows + board.n() / 7 - u8::from(board.n() >= 21)
}

pub fn count(rules: &Rules, board: &Board) -> Stats {
    if rules.rows == RowOrder::TopDown {
        return count_by_depth(rules, board);
    }
    sum_children(rules, board, &mut |child| Some(count(rules, child))).unwrap_or_default()
}

/// A subtree from those of its children. `None` if one of them is unknown.
pub fn sum_children(
    rules: &Rules,
    board: &Board,
    below: &mut dyn FnMut(&Board) -> Option<Stats>,
) -> Option<Stats> {
    if board.is_full() {
        return Some(full_boards(rules, board.n(), 1, u64::from(board.is_safe())));
    }
    let (row, candidates) = rules.branch(board);
    let (mut total, mut placed) = (Stats::default(), 0);
    for col in Bits(candidates) {
        let square = Square { row, col };
        if rules.accepts(board, square) {
            total = total + below(&board.with(square))?;
            placed += 1;
        }
    }
    Some(
        total
            + rows(
                rules,
                board.queen_count(),
                1,
                candidates.count_ones().into(),
                placed,
            ),
    )
}

/// With rows filled from the top, every counter follows from the number of boards per depth.
fn count_by_depth(rules: &Rules, board: &Board) -> Stats {
    let n = board.n();
    let mut safe = board
        .is_safe()
        .then(|| safe_boards(board))
        .into_iter()
        .flatten();
    let (mut total, mut boards, mut solutions) = (Stats::default(), 1, u64::from(board.is_safe()));
    for depth in board.queen_count()..n {
        solutions = safe.next().unwrap_or(0);
        let squares = boards * u64::from(n);
        let placed = if rules.check == Check::FullBoard {
            squares
        } else {
            solutions
        };
        let tries = if rules.candidates == Candidates::EveryColumn {
            squares
        } else {
            placed
        };
        total = total + rows(rules, depth, boards, tries, placed);
        boards = placed;
    }
    total + full_boards(rules, n, boards, solutions)
}

/// The steps of `entries` visits to a row, without the subtrees below it.
fn rows(rules: &Rules, depth: u8, entries: u64, tries: u64, placed: u64) -> Stats {
    let inspections = tries * u64::from(rules.inspections(depth));
    let announcements = if rules.announces_rows() { entries } else { 0 };
    Stats {
        steps: announcements + 2 * tries + inspections + placed,
        tries,
        comparisons: if rules.check == Check::EarlierQueens {
            inspections
        } else {
            0
        },
        prunes: tries - placed,
        placements: placed,
        solutions: 0,
        backtracks: placed,
    }
}

fn full_boards(rules: &Rules, n: u8, boards: u64, solutions: u64) -> Stats {
    let checks = if rules.check == Check::FullBoard {
        boards
    } else {
        0
    };
    let pairs = u64::from(n) * u64::from(n - 1) / 2;
    Stats {
        steps: checks + solutions,
        comparisons: checks * pairs,
        solutions,
        ..Stats::default()
    }
}
