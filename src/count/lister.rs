//! Lists the safe halves in a set of columns. Only the inner rows are searched: the ways
//! to fill the outer rows depend on nothing but the columns left, and are remembered.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use super::half::{Diagonals, Prefix, bits, square};
use super::masks::Masks;

/// More outer rows would shorten the search, but their placements would not fit in memory.
const OUTER_ROWS: u32 = 5;

/// The remembered placements are dropped between tasks once there are more than this.
const REMEMBERED: usize = 400_000;

/// No task adds more: each half orders at most 5 of its 11 columns.
const ADDED_BY_A_TASK: usize = 130_000;

pub struct Lister {
    rows: u32,
    /// For a set of k columns, where `outer` holds its placements in the last k rows.
    index: HashMap<u32, Range<usize>, BuildHasherDefault<ColumnHasher>>,
    outer: Vec<Diagonals>,
}

impl Lister {
    pub fn new(rows: u32) -> Self {
        Self {
            rows,
            index: HashMap::default(),
            outer: Vec::with_capacity(REMEMBERED + ADDED_BY_A_TASK),
        }
    }

    pub fn limit_memory(&mut self) {
        if self.outer.len() > REMEMBERED {
            self.index.clear();
            self.outer.clear();
        }
    }

    /// Appends the diagonals of every half that starts with the prefix.
    pub fn list(&mut self, prefix: Prefix, halves: &mut Masks) {
        if prefix.row + OUTER_ROWS < self.rows {
            prefix.children().for_each(|child| self.list(child, halves));
        } else {
            let outer = self.outer_placements(prefix.columns);
            halves.sift(&self.outer[outer], prefix.diagonals, prefix.diagonals);
        }
    }

    #[inline]
    fn outer_placements(&mut self, columns: u32) -> Range<usize> {
        match self.index.get(&columns) {
            Some(known) => known.clone(),
            None => self.remember(columns),
        }
    }

    #[cold]
    fn remember(&mut self, columns: u32) -> Range<usize> {
        let row = self.rows - columns.count_ones();
        let mut placements = Masks::default();
        for column in bits(columns) {
            let beyond = self.outer_placements(columns ^ column);
            let queen = square(row, column);
            placements.sift(&self.outer[beyond], queen, queen);
        }
        let start = self.outer.len();
        // There is one way to place no queens.
        self.outer
            .extend(if columns == 0 { &[0] } else { &*placements });
        self.index.insert(columns, start..self.outer.len());
        start..self.outer.len()
    }
}

/// The default hasher would take longer than sifting the list that it finds.
#[derive(Default)]
struct ColumnHasher(u64);

impl Hasher for ColumnHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    fn write_u32(&mut self, columns: u32) {
        let mixed = (self.0 ^ u64::from(columns)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = mixed ^ mixed >> 32;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
