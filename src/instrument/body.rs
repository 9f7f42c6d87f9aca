//! A function that is being written, and the locals that it gains.

use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{Function, InstructionSink, ValType};
use wasmparser::{FuncType, FunctionBody};

use super::Result;

/// One added local of each type holds a value for a moment. Three more `i32` follow them.
const VALUE_LOCALS: [ValType; 4] = [ValType::I32, ValType::I64, ValType::F32, ValType::F64];

pub struct Body {
    locals: Vec<(u32, ValType)>,
    first_added_local: u32,
    bytes: Vec<u8>,
}

impl Body {
    /// With the original's locals, and no instructions yet.
    pub fn new(signature: &FuncType, original: &FunctionBody) -> Result<Self> {
        let mut locals = Vec::new();
        for group in original.get_locals_reader()? {
            let (count, kind) = group?;
            locals.push((count, RoundtripReencoder.val_type(kind)?));
        }
        let declared: u32 = locals.iter().map(|(count, _)| count).sum();
        locals.extend(VALUE_LOCALS.map(|kind| (1, kind)));
        locals.push((3, ValType::I32));
        Ok(Self {
            locals,
            first_added_local: signature.params().len() as u32 + declared,
            bytes: Vec::new(),
        })
    }

    pub fn add(&mut self) -> InstructionSink<'_> {
        InstructionSink::new(&mut self.bytes)
    }

    pub fn copy(&mut self, instruction: &[u8]) {
        self.bytes.extend(instruction);
    }

    pub fn value_local(&self, kind: ValType) -> u32 {
        let index = VALUE_LOCALS.iter().take_while(|&&other| other != kind);
        self.first_added_local + index.count() as u32
    }

    pub fn address_local(&self) -> u32 {
        self.first_added_local + VALUE_LOCALS.len() as u32
    }

    pub fn length_local(&self) -> u32 {
        self.address_local() + 1
    }

    pub fn turns_local(&self) -> u32 {
        self.address_local() + 2
    }

    pub fn finish(self) -> Function {
        let mut function = Function::new(self.locals);
        function.raw(self.bytes);
        function
    }
}
