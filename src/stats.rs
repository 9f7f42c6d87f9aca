//! The counters of a run, or of a stretch of one.

use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub steps: u64,
    pub tries: u64,
    pub comparisons: u64,
    pub prunes: u64,
    pub placements: u64,
    pub solutions: u64,
    pub backtracks: u64,
    /// Comparisons, look-ups and row passes together. Only the analysis reports it.
    pub work: u64,
}

impl Stats {
    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            steps: operation(self.steps, other.steps),
            tries: operation(self.tries, other.tries),
            comparisons: operation(self.comparisons, other.comparisons),
            prunes: operation(self.prunes, other.prunes),
            placements: operation(self.placements, other.placements),
            solutions: operation(self.solutions, other.solutions),
            backtracks: operation(self.backtracks, other.backtracks),
            work: operation(self.work, other.work),
        }
    }
}

impl Add for Stats {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, u64::add)
    }
}

impl Sub for Stats {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, u64::sub)
    }
}
