//! What is to be solved: a board size, and the squares of each row that a queen may take.

use crate::board::{Board, MAX_N, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    n: u8,
    is_own_mirror_image: bool,
    /// Bit `i` is column `i`.
    allowed: [u32; MAX_N],
}

impl Puzzle {
    /// Every square is allowed. `None` unless `n` is from 1 to [`MAX_N`].
    pub fn plain(n: u8) -> Option<Self> {
        Self::new(n, &[], &[])
    }

    /// A square is allowed unless it is blocked, or a pinned queen on another square attacks it.
    /// `None` unless `n` is from 1 to [`MAX_N`] and every square is on the board.
    ///
    /// ```
    /// use nqueens::{board::Square, puzzle::Puzzle};
    /// // Q - -
    /// // - - .
    /// // - # -
    /// let (pinned, blocked) = (Square { row: 0, col: 0 }, Square { row: 2, col: 1 });
    /// let puzzle = Puzzle::new(3, &[pinned], &[blocked]).unwrap();
    /// assert_eq!(puzzle.allowed_rows(), [0b001, 0b100, 0b000]);
    /// ```
    pub fn new(n: u8, pinned: &[Square], blocked: &[Square]) -> Option<Self> {
        let is_on_board = |square: &Square| square.row < n && square.col < n;
        if !(1..=MAX_N).contains(&n.into()) || !pinned.iter().chain(blocked).all(is_on_board) {
            return None;
        }
        let empty = Board::empty(n);
        let mut allowed = [0; MAX_N];
        for (row, mask) in (0..n).zip(&mut allowed) {
            *mask = empty.all_columns();
            for &queen in pinned {
                *mask &= if queen.row == row {
                    1 << queen.col
                } else {
                    empty.with(queen).open(row)
                };
            }
        }
        for square in blocked {
            allowed[usize::from(square.row)] &= !(1 << square.col);
        }
        let reads_both_ways = |&mask: &u32| mask == mask.reverse_bits() >> (32 - n);
        Some(Self {
            n,
            is_own_mirror_image: allowed.iter().all(reads_both_ways),
            allowed,
        })
    }

    pub fn n(&self) -> u8 {
        self.n
    }

    /// Whether exchanging left and right leaves the same squares allowed.
    pub fn is_own_mirror_image(&self) -> bool {
        self.is_own_mirror_image
    }

    pub fn allowed(&self, row: u8) -> u32 {
        // The remainder only removes the bounds check.
        self.allowed[usize::from(row) % MAX_N]
    }

    /// The allowed squares of every row, from the top.
    pub fn allowed_rows(&self) -> &[u32] {
        &self.allowed[..self.n.into()]
    }

    /// The allowed squares of an empty row that no queen attacks.
    #[inline(always)]
    pub fn open(&self, board: &Board, row: u8) -> u32 {
        board.open_among(self.allowed(row), row)
    }

    /// The empty rows that have no open square.
    pub fn wiped_rows(&self, board: &Board) -> impl Iterator<Item = u8> {
        board.empty_rows().filter(|&row| self.open(board, row) == 0)
    }
}
