//! The one machine. It keeps no history: the step before follows from the present path.

use crate::board::{Bits, Board, MAX_N, Square};
use crate::event::Event;
use crate::space::SearchSpace;
use crate::stats::Stats;
use crate::strategy::{Announcement, Candidates, Check};

/// Where the machine stands within the handling of one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Start,
    EnterRow,
    Try,
    Inspect(u8),
    Prune,
    Place,
    Check,
    Solution,
    Backtrack,
    Done,
}

#[derive(Clone, Debug)]
pub struct Search {
    space: SearchSpace,
    phase: Phase,
    stats: Stats,
    /// The number of queens placed. It is not a row: `forward` fills rows out of order.
    depth: usize,
    /// The queens in the order placed, then the square in hand.
    squares: [Square; MAX_N],
    /// `boards[d]` holds the first `d` queens.
    boards: [Board; MAX_N + 1],
}

impl Search {
    /// `None` unless the board is within the strategy's limit.
    pub fn new(space: SearchSpace) -> Option<Self> {
        (space.puzzle.n() <= space.strategy.max_n()).then(|| Self {
            space,
            phase: Phase::Start,
            stats: Stats::default(),
            depth: 0,
            squares: [Square::default(); MAX_N],
            boards: [space.root(); MAX_N + 1],
        })
    }

    pub fn rewind(&mut self) {
        (self.phase, self.stats, self.depth) = (Phase::Start, Stats::default(), 0);
    }

    pub fn space(&self) -> &SearchSpace {
        &self.space
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    pub fn board(&self) -> &Board {
        &self.boards[self.depth]
    }

    /// The board at every depth so far, the empty one first.
    pub fn boards(&self) -> &[Board] {
        &self.boards[..=self.depth]
    }

    /// The placed queens, in the order placed.
    pub fn queens(&self) -> &[Square] {
        &self.squares[..self.depth]
    }

    /// For each row, the column of its placed queen.
    pub fn columns_by_row(&self) -> Vec<Option<u8>> {
        let mut columns = vec![None; self.board().n().into()];
        for queen in self.queens() {
            columns[usize::from(queen.row)] = Some(queen.col);
        }
        columns
    }

    /// The square being tried, pruned or lifted.
    pub fn in_hand(&self) -> Option<Square> {
        matches!(
            self.phase,
            Phase::Try | Phase::Inspect(_) | Phase::Prune | Phase::Backtrack
        )
        .then(|| self.squares[self.depth])
    }

    /// The way from the root to the present node: the queens, then the square in hand.
    pub fn path(&self) -> &[Square] {
        &self.squares[..self.depth + usize::from(self.in_hand().is_some())]
    }

    pub fn event(&self) -> Event {
        let square = self.path().last().copied().unwrap_or_default();
        match self.phase {
            Phase::Start => Event::Start,
            Phase::EnterRow => {
                let (row, open) = self.next_row();
                match self.space.strategy.candidates {
                    Candidates::OpenSquares(Announcement::Choose) => Event::Choose { row, open },
                    _ => Event::Mask { row, open },
                }
            }
            Phase::Try => Event::Try(square),
            Phase::Inspect(index) => match self.space.strategy.check {
                Check::Markers => Event::Lookup(square),
                Check::OpenRows => Event::Filter(square),
                _ => {
                    let queen = self.squares[usize::from(index)];
                    Event::Compare {
                        square,
                        other: queen.row,
                        conflict: queen.conflict(square),
                    }
                }
            },
            Phase::Prune => Event::Prune(square),
            Phase::Place => Event::Place(square),
            Phase::Check => Event::Check {
                safe: self.board().is_safe(),
            },
            Phase::Solution => Event::Solution,
            Phase::Backtrack => Event::Backtrack(square),
            Phase::Done => Event::Done,
        }
    }

    /// One step forward. False at the end.
    pub fn forward(&mut self) -> bool {
        self.phase = match self.phase {
            Phase::Start | Phase::Place if self.board().is_full() => {
                if self.space.strategy.check == Check::FullBoard {
                    Phase::Check
                } else {
                    Phase::Solution
                }
            }
            Phase::Start | Phase::Place if self.space.strategy.announces_rows() => Phase::EnterRow,
            Phase::Start | Phase::Place | Phase::EnterRow => self.try_from(0),
            Phase::Try => self.inspect_from(0),
            Phase::Inspect(index) => self.inspect_from(index + 1),
            Phase::Prune | Phase::Backtrack => self.try_from(self.squares[self.depth].col + 1),
            Phase::Check if self.board().is_safe() => Phase::Solution,
            Phase::Check | Phase::Solution => self.leave(),
            Phase::Done => return false,
        };
        self.stats = self.stats + self.step_cost();
        true
    }

    /// One step back. False at the start.
    pub fn back(&mut self) -> bool {
        let cost = self.step_cost();
        self.phase = match self.phase {
            Phase::Start => return false,
            Phase::Solution if self.space.strategy.check == Check::FullBoard => Phase::Check,
            Phase::EnterRow | Phase::Check | Phase::Solution => self.arrival(),
            Phase::Try => self.last_before(self.squares[self.depth].col),
            Phase::Inspect(index) => inspection_before(index),
            Phase::Prune => inspection_before(self.inspections()),
            Phase::Place => {
                self.depth -= 1;
                inspection_before(self.inspections())
            }
            Phase::Backtrack => {
                self.descend();
                self.last_inside()
            }
            Phase::Done => self.last_inside(),
        };
        self.stats = self.stats - cost;
        true
    }

    /// Jumps from a `place` to its `backtrack`, given all that lies between them.
    pub fn skip_subtree(&mut self, between: Stats) {
        debug_assert_eq!(self.phase, Phase::Place);
        self.phase = self.leave();
        self.stats = self.stats + between + self.step_cost();
    }

    /// What the present step added to the counters.
    pub fn step_cost(&self) -> Stats {
        let mut cost = Stats {
            steps: 1,
            ..Stats::default()
        };
        let (strategy, depth) = (&self.space.strategy, self.depth as u64);
        let empty_rows = self.space.puzzle.n() - self.depth as u8;
        match self.phase {
            Phase::EnterRow => cost.work = strategy.entry_work(empty_rows).into(),
            Phase::Try => cost.tries = 1,
            Phase::Inspect(_) => {
                cost.comparisons = (strategy.check == Check::EarlierQueens).into();
                cost.work = strategy.inspection_work(empty_rows).into();
            }
            Phase::Check => {
                cost.comparisons = depth * (depth - 1) / 2;
                cost.work = cost.comparisons;
            }
            Phase::Prune => cost.prunes = 1,
            Phase::Place => cost.placements = 1,
            Phase::Solution => cost.solutions = 1,
            Phase::Backtrack => cost.backtracks = 1,
            _ => {}
        }
        cost
    }

    fn next_row(&self) -> (u8, u32) {
        self.space.branch(self.board())
    }

    fn inspections(&self) -> u8 {
        self.space.strategy.inspections(self.depth as u8)
    }

    fn accepts_square_in_hand(&self) -> bool {
        self.space.accepts(self.board(), self.squares[self.depth])
    }

    fn descend(&mut self) {
        self.boards[self.depth + 1] = self.board().with(self.squares[self.depth]);
        self.depth += 1;
    }

    fn try_from(&mut self, start: u8) -> Phase {
        let (row, candidates) = self.next_row();
        let Some(col) = Bits::from(candidates, start).next() else {
            return self.leave();
        };
        self.squares[self.depth] = Square { row, col };
        Phase::Try
    }

    fn inspect_from(&mut self, index: u8) -> Phase {
        if index < self.inspections() {
            Phase::Inspect(index)
        } else if self.accepts_square_in_hand() {
            self.descend();
            Phase::Place
        } else {
            Phase::Prune
        }
    }

    fn leave(&mut self) -> Phase {
        if self.depth == 0 {
            return Phase::Done;
        }
        self.depth -= 1;
        Phase::Backtrack
    }

    /// The step that reached the present node.
    fn arrival(&self) -> Phase {
        if self.depth == 0 {
            Phase::Start
        } else {
            Phase::Place
        }
    }

    /// The last step before the present node is left.
    fn last_inside(&mut self) -> Phase {
        match (self.board().is_full(), self.board().is_safe()) {
            (true, true) => Phase::Solution,
            (true, false) => Phase::Check,
            (false, _) => self.last_before(self.board().n()),
        }
    }

    /// The last step before column `end` of the present row is reached.
    fn last_before(&mut self, end: u8) -> Phase {
        let (row, candidates) = self.next_row();
        let Some(col) = Bits::below(candidates, end).next_back() else {
            return if self.space.strategy.announces_rows() {
                Phase::EnterRow
            } else {
                self.arrival()
            };
        };
        self.squares[self.depth] = Square { row, col };
        if self.accepts_square_in_hand() {
            Phase::Backtrack
        } else {
            Phase::Prune
        }
    }
}

fn inspection_before(index: u8) -> Phase {
    index.checked_sub(1).map_or(Phase::Try, Phase::Inspect)
}

/// What lies beyond the present depth is left over from earlier steps, and does not count.
impl PartialEq for Search {
    fn eq(&self, other: &Self) -> bool {
        (
            &self.space,
            self.phase,
            self.stats,
            self.path(),
            self.boards(),
        ) == (
            &other.space,
            other.phase,
            other.stats,
            other.path(),
            other.boards(),
        )
    }
}
