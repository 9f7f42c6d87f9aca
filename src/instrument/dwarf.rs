//! The DWARF of the program's own source file.

use std::ops::Range;

use gimli::{AttributeValue, DwAt, EndianSlice, LittleEndian, UnitOffset};

use super::Result;
use super::module::Module;

pub type Reader<'a> = EndianSlice<'a, LittleEndian>;
pub type Entry<'a, 'unit> = gimli::DebuggingInformationEntry<'unit, 'unit, Reader<'a>>;

pub struct Source<'a> {
    pub dwarf: gimli::Dwarf<Reader<'a>>,
    pub unit: gimli::Unit<Reader<'a>>,
    /// The unit's numbers for the file. The others are headers.
    own_files: Vec<u64>,
}

impl<'a> Source<'a> {
    pub fn find(module: &Module<'a>, file: &str) -> Result<Option<Self>> {
        let dwarf = gimli::Dwarf::load(|id| {
            let bytes = module.custom_sections.get(id.name()).copied();
            gimli::Result::Ok(Reader::new(bytes.unwrap_or_default(), LittleEndian))
        })?;
        let mut headers = dwarf.units();
        while let Some(header) = headers.next()? {
            let unit = dwarf.unit(header)?;
            let Some(program) = &unit.line_program else {
                continue;
            };
            let mut own_files = Vec::new();
            for (number, entry) in (1..).zip(program.header().file_names()) {
                if dwarf.attr_string(&unit, entry.path_name())?.slice() == file.as_bytes() {
                    own_files.push(number);
                }
            }
            if !own_files.is_empty() {
                return Ok(Some(Self {
                    dwarf,
                    unit,
                    own_files,
                }));
            }
        }
        Ok(None)
    }

    pub fn is_own_file(&self, number: u64) -> bool {
        self.own_files.contains(&number)
    }

    /// Whether the entry's attribute, such as `DW_AT_decl_file`, names the program's own file.
    pub fn names_own_file(&self, entry: &Entry<'a, '_>, name: DwAt) -> bool {
        let value = self.attribute(entry, name);
        matches!(value, Some(AttributeValue::FileIndex(number)) if self.is_own_file(number))
    }

    /// A definition leaves out what its declaration has said, so this looks there too.
    pub fn attribute(
        &self,
        entry: &Entry<'a, '_>,
        name: DwAt,
    ) -> Option<AttributeValue<Reader<'a>>> {
        if let Some(value) = entry.attr_value(name).ok()? {
            return Some(value);
        }
        let AttributeValue::UnitRef(offset) =
            entry.attr_value(gimli::DW_AT_specification).ok()??
        else {
            return None;
        };
        self.unit.entry(offset).ok()?.attr_value(name).ok()?
    }

    pub fn number(&self, entry: &Entry<'a, '_>, name: DwAt) -> Option<u32> {
        self.attribute(entry, name)?.udata_value()?.try_into().ok()
    }

    pub fn reference(&self, entry: &Entry<'a, '_>, name: DwAt) -> Option<UnitOffset> {
        match self.attribute(entry, name)? {
            AttributeValue::UnitRef(offset) => Some(offset),
            _ => None,
        }
    }

    pub fn name(&self, entry: &Entry<'a, '_>) -> Option<String> {
        let value = self.attribute(entry, gimli::DW_AT_name)?;
        let name = self.dwarf.attr_string(&self.unit, value).ok()?;
        Some(name.to_string_lossy().into_owned())
    }

    /// Whether the compiler made it up.
    pub fn is_artificial(&self, entry: &Entry<'a, '_>) -> bool {
        self.attribute(entry, gimli::DW_AT_artificial).is_some()
    }

    pub fn children(&self, parent: UnitOffset) -> Result<Vec<Entry<'a, '_>>> {
        let mut tree = self.unit.entries_tree(Some(parent))?;
        let mut nodes = tree.root()?.children();
        let mut children = Vec::new();
        while let Some(node) = nodes.next()? {
            children.push(self.unit.entry(node.entry().offset())?);
        }
        Ok(children)
    }

    /// The addresses of the entry's code. There are none if the linker dropped it.
    pub fn ranges(&self, entry: &Entry<'a, '_>) -> Result<Vec<Range<u64>>> {
        let mut found = self.dwarf.die_ranges(&self.unit, entry)?;
        let mut ranges = Vec::new();
        while let Some(range) = found.next()? {
            if is_kept(range.begin) {
                ranges.push(range.begin..range.end);
            }
        }
        Ok(ranges)
    }
}

/// The linker gives what it drops the address -1 or -2.
pub fn is_kept(address: u64) -> bool {
    address < u64::from(u32::MAX - 1)
}
