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
}

impl<T> Profile<T> {
    pub(super) fn map<U>(&self, convert: impl Fn(&T) -> U) -> Profile<U> {
        Profile {
            nodes: self.nodes.iter().map(&convert).collect(),
            tries: convert(&self.tries),
            placements: convert(&self.placements),
            comparisons: convert(&self.comparisons),
        }
    }

    pub(super) fn figures_mut(&mut self) -> impl Iterator<Item = &mut T> {
        let totals = [&mut self.tries, &mut self.placements, &mut self.comparisons];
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
        }
    }

    /// Adds tries that are made with `depth` queens on the board.
    pub(super) fn record(
        &mut self,
        strategy: &StrategySpec,
        depth: u8,
        tries: f64,
        placements: f64,
    ) {
        let n = self.nodes.len() - 1;
        let depth = usize::from(depth);
        let pairs = match strategy.check {
            Check::EarlierQueens => depth,
            Check::FullBoard if depth + 1 == n => n * depth / 2,
            _ => 0,
        };
        self.nodes[depth + 1] += tries;
        self.tries += tries;
        self.placements += placements;
        self.comparisons += tries * pairs as f64;
    }
}
