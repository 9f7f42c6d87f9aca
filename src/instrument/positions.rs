//! Where in the program's own source each instruction comes from.

use std::ops::Range;

use gimli::ColumnType;

use super::Result;
use super::dwarf::{Source, is_kept};

/// Both count from 1, the column in bytes. Column 0 is an unknown one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub line: u16,
    pub column: u16,
}

impl Position {
    fn new(line: u64, column: u64) -> Option<Self> {
        Some(Self {
            line: line.try_into().ok().filter(|&line| line > 0)?,
            column: column.try_into().unwrap_or(0),
        })
    }

    /// As the `position` global holds it.
    pub fn packed(self) -> i32 {
        i32::from(self.line) << 16 | i32::from(self.column)
    }
}

#[derive(Clone, Copy)]
enum Origin {
    Own(Position),
    Header,
    Unknown,
}

#[derive(Default)]
pub struct Positions {
    /// In order of address. Each holds until the next.
    rows: Vec<(u64, Origin)>,
    /// Code that was inlined at a call in the program's own source, outer calls first.
    inlined: Vec<(Range<u64>, Position)>,
    prologue_ends: Vec<u64>,
}

impl Positions {
    pub fn read(source: &Source) -> Result<Self> {
        let mut positions = Self::default();
        positions.read_lines(source)?;
        positions.read_inlined_calls(source)?;
        Ok(positions)
    }

    fn read_lines(&mut self, source: &Source) -> Result<()> {
        let program = source.unit.line_program.clone().ok_or("no line table")?;
        let mut rows = program.rows();
        while let Some((_, row)) = rows.next_row()? {
            if !is_kept(row.address()) {
                continue;
            }
            let column = match row.column() {
                ColumnType::Column(column) => column.get(),
                ColumnType::LeftEdge => 0,
            };
            let origin = if row.end_sequence() {
                Origin::Unknown
            } else if source.is_own_file(row.file_index()) {
                let position = row
                    .line()
                    .and_then(|line| Position::new(line.get(), column));
                position.map_or(Origin::Unknown, Origin::Own)
            } else {
                Origin::Header
            };
            self.rows.push((row.address(), origin));
            if row.prologue_end() {
                self.prologue_ends.push(row.address());
            }
        }
        self.rows.sort_by_key(|&(address, _)| address);
        self.prologue_ends.sort_unstable();
        Ok(())
    }

    fn read_inlined_calls(&mut self, source: &Source) -> Result<()> {
        let mut entries = source.unit.entries();
        while let Some((_, entry)) = entries.next_dfs()? {
            if entry.tag() != gimli::DW_TAG_inlined_subroutine
                || !source.names_own_file(entry, gimli::DW_AT_call_file)
            {
                continue;
            }
            let [line, column] = [gimli::DW_AT_call_line, gimli::DW_AT_call_column]
                .map(|name| source.number(entry, name).map_or(0, u64::from));
            if let Some(position) = Position::new(line, column) {
                let ranges = source.ranges(entry)?.into_iter();
                self.inlined.extend(ranges.map(|range| (range, position)));
            }
        }
        Ok(())
    }

    /// For a header's inlined code, this is the call that brought it in.
    pub fn at(&self, address: u64) -> Option<Position> {
        let after = self.rows.partition_point(|&(start, _)| start <= address);
        match self.rows[..after].last()?.1 {
            Origin::Own(position) => Some(position),
            Origin::Unknown => None,
            Origin::Header => {
                let mut calls = self.inlined.iter().rev();
                Some(calls.find(|(range, _)| range.contains(&address))?.1)
            }
        }
    }

    /// Whether a function's frame is set up, and its parameters stored, just before this address.
    pub fn ends_prologue(&self, address: u64) -> bool {
        self.prologue_ends.binary_search(&address).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_needs_a_line_that_fits_but_no_column() {
        let packed = |line, column| Position::new(line, column).map(Position::packed);
        assert_eq!(packed(3, 7), Some(0x3_0007));
        assert_eq!(packed(3, 70_000), Some(0x3_0000));
        assert_eq!(packed(0, 7), None);
        assert_eq!(packed(70_000, 7), None);
    }

    #[test]
    fn code_from_a_header_belongs_to_the_innermost_call_that_inlined_it() {
        let line = |line| Position { line, column: 1 };
        let positions = Positions {
            rows: vec![
                (10, Origin::Own(line(1))),
                (20, Origin::Header),
                (50, Origin::Unknown),
            ],
            inlined: vec![(10..40, line(2)), (30..40, line(3))],
            prologue_ends: Vec::new(),
        };
        let lines = [9, 19, 20, 30, 40, 50].map(|address| Some(positions.at(address)?.line));
        assert_eq!(lines, [None, Some(1), Some(2), Some(3), None, None]);
    }
}
