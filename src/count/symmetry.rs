//! Distinct solutions by Burnside's lemma: the number of classes is the number of pairs of a
//! solution and a symmetry that leaves it unchanged, divided by the square's eight symmetries.

use std::iter::Sum;
use std::ops::Add;

use super::half::bits;
use super::{MAX_N, Task};

/// What some tasks add to the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SolutionCount {
    pub total: u64,
    /// Pairs of a solution and a symmetry that leaves it unchanged.
    unchanged: u64,
}

impl SolutionCount {
    /// Solutions with rotations and reflections counted once. A part of the tasks may give a
    /// fraction, but always exact eighths, so that parts add up without rounding.
    pub fn distinct(self) -> f64 {
        self.unchanged as f64 / 8.0
    }

    /// A task with this many solutions, together with the mirror images that it stands for.
    pub fn of(task: Task, solutions: u64) -> Self {
        // From two queens on, no solution is its own reflection, so only turns are searched.
        let unchanged = match task.n {
            0 | 1 => 8 * solutions,
            _ if task.half_turned() == task => solutions + unchanged_by_turns(task),
            _ => solutions,
        };
        Self {
            total: task.weight() * solutions,
            unchanged: task.weight() * unchanged,
        }
    }
}

impl Add for SolutionCount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            total: self.total + other.total,
            unchanged: self.unchanged + other.unchanged,
        }
    }
}

impl Sum for SolutionCount {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Self::add)
    }
}

fn unchanged_by_turns(task: Task) -> u64 {
    let mut board = TurnedBoard {
        last: task.n - 1,
        col: [task.n / 2; MAX_N as usize],
    };
    // A queen on a long diagonal would attack her own image.
    let long_diagonal = 1 << board.last;
    board.search(0, task.top, long_diagonal, long_diagonal)
}

/// A board on which each queen of the top half brings her image under a half turn.
struct TurnedBoard {
    last: u32,
    col: [u32; MAX_N as usize],
}

impl TurnedBoard {
    fn search(&mut self, row: u32, columns: u32, rising: u64, falling: u64) -> u64 {
        if columns == 0 {
            // The half turn, and perhaps both quarter turns.
            return if self.survives_quarter_turn() { 3 } else { 1 };
        }
        let last = self.last;
        let with_image = |diagonal: u32| 1 << diagonal | 1 << (2 * last - diagonal);
        let attacked = rising >> row | falling >> (last - row);
        let mut found = 0;
        for bit in bits(columns & !(attacked as u32)) {
            let column = bit.trailing_zeros();
            self.col[row as usize] = column;
            self.col[(last - row) as usize] = last - column;
            found += self.search(
                row + 1,
                columns ^ bit,
                rising | with_image(row + column),
                falling | with_image(last - row + column),
            );
        }
        found
    }

    fn survives_quarter_turn(&self) -> bool {
        (0..=self.last).all(|row| self.col[self.col[row as usize] as usize] == self.last - row)
    }
}
