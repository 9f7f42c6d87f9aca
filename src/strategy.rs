//! What differs between the five searches: the row, the candidates and the check.

use crate::board::{Board, MAX_N, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Brute,
    Promising,
    Arrays,
    Bitmask,
    Forward,
}

impl Strategy {
    pub const ALL: [Strategy; 5] = [
        Self::Brute,
        Self::Promising,
        Self::Arrays,
        Self::Bitmask,
        Self::Forward,
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|strategy| strategy.rules().name == name)
    }

    pub fn rules(self) -> Rules {
        use Candidates::{EveryColumn, OpenSquares};
        use RowOrder::{FewestOpen, TopDown};
        let (name, rows, candidates, check) = match self {
            Self::Brute => ("brute", TopDown, EveryColumn, Check::FullBoard),
            Self::Promising => ("promising", TopDown, EveryColumn, Check::EarlierQueens),
            Self::Arrays => ("arrays", TopDown, EveryColumn, Check::Markers),
            Self::Bitmask => ("bitmask", TopDown, OpenSquares, Check::None),
            Self::Forward => ("forward", FewestOpen, OpenSquares, Check::OpenRows),
        };
        Rules {
            name,
            rows,
            candidates,
            check,
        }
    }

    pub fn max_n(self) -> u8 {
        if self.rules().check == Check::FullBoard {
            10
        } else {
            MAX_N as u8
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub name: &'static str,
    pub rows: RowOrder,
    pub candidates: Candidates,
    pub check: Check,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowOrder {
    TopDown,
    /// The empty row with the fewest open squares; the lowest row on a tie.
    FewestOpen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Candidates {
    EveryColumn,
    /// Finding them is a step of its own, on entering the row.
    OpenSquares,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    /// Every try is placed, and all pairs are tested once the board is full.
    FullBoard,
    /// One step for each earlier queen.
    EarlierQueens,
    /// One step.
    Markers,
    /// No step: the candidates are safe already.
    None,
    /// One step, which fails when it leaves an empty row with no open square.
    OpenRows,
}

impl Rules {
    /// The row to fill next on a board that is not full, and the columns to try in it.
    pub fn branch(&self, board: &Board) -> (u8, u32) {
        let row = match self.rows {
            RowOrder::TopDown => board.queen_count(),
            RowOrder::FewestOpen => {
                let fewest = board
                    .empty_rows()
                    .min_by_key(|&row| board.open(row).count_ones());
                fewest.unwrap_or_default()
            }
        };
        match self.candidates {
            Candidates::EveryColumn => (row, board.all_columns()),
            Candidates::OpenSquares => (row, board.open(row)),
        }
    }

    /// Whether a candidate is placed rather than pruned.
    pub fn accepts(&self, board: &Board, square: Square) -> bool {
        match self.check {
            Check::FullBoard | Check::None => true,
            Check::EarlierQueens | Check::Markers => board.is_open(square),
            Check::OpenRows => board.with(square).wiped_rows().next().is_none(),
        }
    }

    /// The steps between a try and its verdict, with `depth` queens on the board.
    pub fn inspections(&self, depth: u8) -> u8 {
        match self.check {
            Check::FullBoard | Check::None => 0,
            Check::EarlierQueens => depth,
            Check::Markers | Check::OpenRows => 1,
        }
    }

    pub fn announces_rows(&self) -> bool {
        self.candidates == Candidates::OpenSquares
    }
}
