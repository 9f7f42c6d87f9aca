//! The positions in a run that a seek can aim at.

use std::cmp::Ordering;

use crate::board::Square;
use crate::search::{Phase, Search};
use crate::stats::Stats;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Step(u64),
    End,
    /// Counted from 1.
    Solution(u64),
    /// The step that places or prunes the node with these columns, in the order tried.
    Node(Vec<u8>),
    /// The step that lifts or prunes that node: the last one of its subtree.
    Exit(Vec<u8>),
}

impl Target {
    /// `Less` while the search has yet to reach this target, `Greater` once it is past.
    pub fn locate(&self, search: &Search) -> Ordering {
        let (stats, phase) = (search.stats(), search.phase());
        match self {
            Self::Step(step) => stats.steps.cmp(step),
            Self::End if phase == Phase::Done => Ordering::Equal,
            Self::End => Ordering::Less,
            Self::Solution(index) => {
                (stats.solutions, phase != Phase::Solution).cmp(&(*index, false))
            }
            Self::Node(columns) => locate_node(search, columns, Phase::Place),
            Self::Exit(columns) => locate_node(search, columns, Phase::Backtrack),
        }
    }

    /// Whether this target comes before the newest queen is lifted. `size` is its subtree's.
    pub fn is_inside(&self, search: &Search, size: Stats) -> bool {
        let end = search.stats() + size;
        match self {
            Self::Step(step) => *step <= end.steps,
            Self::End => false,
            Self::Solution(index) => *index <= end.solutions,
            Self::Node(columns) | Self::Exit(columns) => {
                let queens = search.queens();
                columns.len() > queens.len()
                    && queens
                        .iter()
                        .zip(columns)
                        .all(|(queen, &col)| queen.col == col)
            }
        }
    }

    /// False for a node that the search never tries. Other targets show only by searching.
    pub fn may_exist(&self, search: &Search) -> bool {
        let (Self::Node(columns) | Self::Exit(columns)) = self else {
            return *self != Self::Solution(0);
        };
        let space = search.space();
        let mut board = Some(space.root());
        for &col in columns {
            let Some(parent) = board.filter(|board| !board.is_full() && col < board.n()) else {
                return false;
            };
            let (row, candidates) = space.branch(&parent);
            if candidates >> col & 1 == 0 {
                return false;
            }
            let square = Square { row, col };
            board = space.accepts(&parent, square).then(|| parent.with(square));
        }
        !columns.is_empty()
    }
}

/// `wanted` is `Place` or `Backtrack`. A pruned node has one step for both.
fn locate_node(search: &Search, columns: &[u8], wanted: Phase) -> Ordering {
    let path = search.path();
    let phase = search.phase();
    if let Some((square, col)) = path
        .iter()
        .zip(columns)
        .find(|(square, col)| square.col != **col)
    {
        return square.col.cmp(col);
    }
    let within_subtree = if wanted == Phase::Place {
        Ordering::Greater
    } else {
        Ordering::Less
    };
    match (path.len().cmp(&columns.len()), phase) {
        (Ordering::Greater, _) => within_subtree,
        (Ordering::Equal, _) if phase == wanted || phase == Phase::Prune => Ordering::Equal,
        (_, Phase::Prune | Phase::Backtrack | Phase::Done) => Ordering::Greater,
        (Ordering::Less, _) | (_, Phase::Try | Phase::Inspect(_)) => Ordering::Less,
        (Ordering::Equal, _) => within_subtree,
    }
}
