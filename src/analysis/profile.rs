//! The size of a whole search. Trees pass 128 bits, so the figures are floats.

use crate::strategy::{Check, StrategySpec};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Amount {
    pub value: f64,
    /// Three standard errors of an estimate. `None` when the value is exact.
    pub error: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Profile<T = Amount> {
    /// The nodes visited at each depth, from the root to depth N. Every try is a node.
    pub nodes: Vec<T>,
    pub tries: T,
    pub placements: T,
    pub comparisons: T,
    pub work: T,
}

impl<T> Profile<T> {
    pub(super) fn map<U>(&self, convert: impl Fn(&T) -> U) -> Profile<U> {
        Profile {
            nodes: self.nodes.iter().map(&convert).collect(),
            tries: convert(&self.tries),
            placements: convert(&self.placements),
            comparisons: convert(&self.comparisons),
            work: convert(&self.work),
        }
    }

    pub(super) fn figures_mut(&mut self) -> impl Iterator<Item = &mut T> {
        let totals = [
            &mut self.tries,
            &mut self.placements,
            &mut self.comparisons,
            &mut self.work,
        ];
        self.nodes.iter_mut().chain(totals)
    }
}

impl Profile<f64> {
    pub(super) fn root_only(n: u8) -> Self {
        let mut nodes = vec![0.0; usize::from(n) + 1];
        nodes[0] = 1.0;
        Self {
            nodes,
            tries: 0.0,
            placements: 0.0,
            comparisons: 0.0,
            work: 0.0,
        }
    }

    /// Adds what is done on some boards that each hold `depth` queens.
    pub(super) fn record(
        &mut self,
        strategy: &StrategySpec,
        depth: u8,
        boards: f64,
        tries: f64,
        placements: f64,
    ) {
        let n = (self.nodes.len() - 1) as u8;
        let empty_rows = n - depth;
        let is_tested_whole = strategy.check == Check::FullBoard && empty_rows == 1;
        let pairs = if is_tested_whole {
            tries * f64::from(n) * f64::from(depth) / 2.0
        } else {
            0.0
        };
        let inspections = tries * f64::from(strategy.inspections(depth));
        self.nodes[usize::from(depth) + 1] += tries;
        self.tries += tries;
        self.placements += placements;
        self.comparisons += if strategy.check == Check::EarlierQueens {
            inspections
        } else {
            pairs
        };
        self.work += pairs
            + boards * f64::from(strategy.entry_work(empty_rows))
            + inspections * f64::from(strategy.inspection_work(empty_rows));
    }
}
