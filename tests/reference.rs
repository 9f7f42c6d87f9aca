//! The machine against plain recursion that shares none of its bit tricks.

use nqueens::board::{Conflict, Square};
use nqueens::event::Event;
use nqueens::search::Search;
use nqueens::strategy::Strategy::{self, *};

struct Reference {
    n: u8,
    strategy: Strategy,
    queens: Vec<Square>,
    events: Vec<Event>,
}

fn conflict(a: Square, b: Square) -> Option<Conflict> {
    if a.col == b.col {
        return Some(Conflict::Column);
    }
    (a.row.abs_diff(b.row) == a.col.abs_diff(b.col)).then_some(Conflict::Diagonal)
}

impl Reference {
    fn open(&self, row: u8) -> Vec<u8> {
        let safe = |&col: &u8| {
            self.queens
                .iter()
                .all(|&queen| conflict(queen, Square { row, col }).is_none())
        };
        (0..self.n).filter(safe).collect()
    }

    fn empty_rows(&self) -> Vec<u8> {
        (0..self.n)
            .filter(|&row| self.queens.iter().all(|queen| queen.row != row))
            .collect()
    }

    fn full_board(&mut self) {
        let queens = &self.queens;
        let safe =
            (0..queens.len()).all(|a| (0..a).all(|b| conflict(queens[a], queens[b]).is_none()));
        if self.strategy == Brute {
            self.events.push(Event::Check { safe });
        }
        if safe {
            self.events.push(Event::Solution);
        }
    }

    fn check(&mut self, square: Square) -> bool {
        let safe = self.open(square.row).contains(&square.col);
        match self.strategy {
            Brute | Bitmask => return true,
            Arrays => self.events.push(Event::Lookup(square)),
            Promising => self
                .events
                .extend(self.queens.iter().map(|&queen| Event::Compare {
                    square,
                    other: queen.row,
                    conflict: conflict(queen, square),
                })),
            Forward => {
                self.events.push(Event::Filter(square));
                self.queens.push(square);
                let alive = self
                    .empty_rows()
                    .into_iter()
                    .all(|row| !self.open(row).is_empty());
                self.queens.pop();
                return alive;
            }
        }
        safe
    }

    fn dfs(&mut self) {
        let rank = |&row: &u8| {
            (
                if self.strategy == Forward {
                    self.open(row).len()
                } else {
                    0
                },
                row,
            )
        };
        let Some(row) = self.empty_rows().into_iter().min_by_key(rank) else {
            return self.full_board();
        };
        let mut columns = self.open(row);
        let open = columns.iter().map(|col| 1 << col).sum();
        match self.strategy {
            Bitmask => self.events.push(Event::Mask { row, open }),
            Forward => self.events.push(Event::Choose { row, open }),
            _ => columns = (0..self.n).collect(),
        }
        for col in columns {
            let square = Square { row, col };
            self.events.push(Event::Try(square));
            if !self.check(square) {
                self.events.push(Event::Prune(square));
                continue;
            }
            self.events.push(Event::Place(square));
            self.queens.push(square);
            self.dfs();
            self.queens.pop();
            self.events.push(Event::Backtrack(square));
        }
    }
}

#[test]
fn every_strategy_takes_the_steps_of_plain_recursion() {
    for strategy in Strategy::ALL {
        for n in 1..=if strategy == Brute { 6 } else { 8 } {
            let mut reference = Reference {
                n,
                strategy,
                queens: vec![],
                events: vec![Event::Start],
            };
            reference.dfs();
            reference.events.push(Event::Done);

            let mut search = Search::new(n, strategy).unwrap();
            for (step, &event) in reference.events.iter().enumerate() {
                let found = (search.stats().steps, search.event());
                assert_eq!(found, (step as u64, event), "{strategy:?}, N = {n}");
                assert_eq!(search.forward(), event != Event::Done);
            }
        }
    }
}
