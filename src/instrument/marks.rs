//! Marks each byte of the stack that a traced program writes, so that the host can tell a
//! variable that has no value yet. The marks lie right after the stack, a byte for a byte.

use wasm_encoder::{BlockType, MemArg, ValType};
use wasmparser::Operator;

use super::body::Body;
use super::instruction::Instruction;

/// Copies the instruction. If it is a store, its bytes are then marked.
pub fn copy_and_mark(body: &mut Body, instruction: &Instruction, stack_bytes: u32) {
    let Some((kind, width, offset)) = store(&instruction.operator) else {
        return body.copy(instruction.bytes);
    };
    let (address, value) = (body.address_local(), body.value_local(kind));
    let mut code = body.add();
    code.local_set(value).local_tee(address).local_get(value);
    body.copy(instruction.bytes);

    // All stores beyond the stack mark the bytes just after the marks, which saves a branch.
    let stack = stack_bytes as i32;
    let mut code = body.add();
    code.local_get(address).i32_const(offset as i32);
    code.i32_add().local_tee(address).i32_const(stack);
    code.local_get(address).i32_const(stack).i32_lt_u();
    code.select().i64_const(-1);
    let marks = MemArg {
        offset: stack_bytes.into(),
        align: 0,
        memory_index: 0,
    };
    match width {
        1 => code.i64_store8(marks),
        2 => code.i64_store16(marks),
        4 => code.i64_store32(marks),
        _ => code.i64_store(marks),
    };
}

/// Its address and length must be in the body's locals for those.
pub fn mark_bulk_write(body: &mut Body, stack_bytes: u32) {
    let (address, length) = (body.address_local(), body.length_local());
    let stack = stack_bytes as i32;
    let mut code = body.add();
    code.local_get(address).local_get(length).i32_add();
    code.i32_const(stack).i32_le_u().if_(BlockType::Empty);
    code.local_get(address).i32_const(stack).i32_add();
    code.i32_const(-1).local_get(length).memory_fill(0).end();
}

/// The type that it stores, its width in bytes, and the offset that it adds to its address.
fn store(operator: &Operator) -> Option<(ValType, u8, u64)> {
    let (kind, width, memarg) = match operator {
        Operator::I32Store8 { memarg } => (ValType::I32, 1, memarg),
        Operator::I32Store16 { memarg } => (ValType::I32, 2, memarg),
        Operator::I32Store { memarg } => (ValType::I32, 4, memarg),
        Operator::I64Store8 { memarg } => (ValType::I64, 1, memarg),
        Operator::I64Store16 { memarg } => (ValType::I64, 2, memarg),
        Operator::I64Store32 { memarg } => (ValType::I64, 4, memarg),
        Operator::I64Store { memarg } => (ValType::I64, 8, memarg),
        Operator::F32Store { memarg } => (ValType::F32, 4, memarg),
        Operator::F64Store { memarg } => (ValType::F64, 8, memarg),
        _ => return None,
    };
    Some((kind, width, memarg.offset))
}
