//! The step vocabulary. Links name step numbers, so the order of steps never changes.

use crate::board::{Conflict, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Mask {
        row: u8,
        open: u32,
    },
    Choose {
        row: u8,
        open: u32,
    },
    Try(Square),
    Compare {
        square: Square,
        other: u8,
        conflict: Option<Conflict>,
    },
    Lookup(Square),
    Filter(Square),
    Prune(Square),
    Place(Square),
    Check {
        safe: bool,
    },
    Solution,
    Backtrack(Square),
    Done,
}

/// Which steps stepping and playing stop at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Step,
    Square,
    Queen,
}

impl Unit {
    pub fn stops_at(self, event: Event) -> bool {
        match event {
            Event::Start
            | Event::Done
            | Event::Place(_)
            | Event::Backtrack(_)
            | Event::Solution => true,
            Event::Prune(_) | Event::Check { .. } => self != Unit::Queen,
            _ => self == Unit::Step,
        }
    }
}
