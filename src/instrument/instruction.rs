//! An instruction of the original program.

use wasmparser::Operator;

pub struct Instruction<'a> {
    pub operator: Operator<'a>,
    pub bytes: &'a [u8],
    /// As DWARF counts.
    pub address: u64,
    pub ends_function: bool,
}

impl Instruction<'_> {
    /// The line table says nothing useful about the instructions that only give structure.
    pub fn is_structure(&self) -> bool {
        matches!(
            self.operator,
            Operator::Block { .. }
                | Operator::Loop { .. }
                | Operator::If { .. }
                | Operator::Else
                | Operator::End
        )
    }

    pub fn is_call(&self) -> bool {
        matches!(
            self.operator,
            Operator::Call { .. } | Operator::CallIndirect { .. }
        )
    }

    pub fn is_bulk_write(&self) -> bool {
        matches!(
            self.operator,
            Operator::MemoryFill { .. } | Operator::MemoryCopy { .. }
        )
    }

    pub fn returns(&self) -> bool {
        self.ends_function || matches!(self.operator, Operator::Return)
    }
}
