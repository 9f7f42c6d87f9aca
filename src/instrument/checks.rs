//! What every function gains: checks of the time, and its position in the source in a global.

use std::mem::take;

use wasm_encoder::{BlockType, ValType};
use wasmparser::Operator;

use super::body::Body;
use super::instruction::Instruction;
use super::positions::Position;
use super::rewrite::Program;

/// Calls between two checks of the time.
const FUEL: i32 = 10_000;
/// Turns of one call's loops between two checks. A global would halve a tight loop's speed.
const TURNS: i32 = 4_096;
/// Filling or copying `1 << BYTES_PER_FUEL_LOG` bytes counts as one call.
const BYTES_PER_FUEL_LOG: i32 = 6;

/// Adds them to one function.
pub struct Checks<'a> {
    program: &'a Program<'a>,
    begins_function: bool,
    begins_loop: bool,
    /// What the `position` global is sure to hold.
    stored: Option<Position>,
}

impl<'a> Checks<'a> {
    pub fn new(program: &'a Program<'a>) -> Self {
        Self {
            program,
            begins_function: true,
            begins_loop: false,
            stored: None,
        }
    }

    pub fn before(&mut self, body: &mut Body, instruction: &Instruction) {
        let is_structure = instruction.is_structure();
        // Optimised code pays for its position only where it can fail with a known cause.
        let keeps_position =
            self.program.tracing.is_some() || instruction.is_call() || instruction.is_bulk_write();
        let needs_position = keeps_position || self.begins_function || self.begins_loop;
        let position = (needs_position && !is_structure)
            .then(|| self.program.positions.at(instruction.address))
            .flatten();

        if take(&mut self.begins_function) {
            let fuel = self.program.module.fuel();
            body.add().global_get(fuel).i32_const(1);
            self.burn_fuel(body, position);
        }
        if !is_structure && take(&mut self.begins_loop) {
            self.count_turn(body, position);
        }
        if let Some(position) = position.filter(|&new| keeps_position && self.stored != Some(new)) {
            self.store_position(body, position);
        }
        if is_structure || instruction.is_call() {
            self.stored = None;
        }
        self.begins_loop |= matches!(instruction.operator, Operator::Loop { .. });
    }

    /// Its length must be in the body's local for that.
    pub fn after_bulk_write(&mut self, body: &mut Body) {
        let (fuel, length) = (self.program.module.fuel(), body.length_local());
        body.add().global_get(fuel).local_get(length);
        body.add().i32_const(BYTES_PER_FUEL_LOG).i32_shr_u();
        self.burn_fuel(body, None);
    }

    /// Takes the fuel and an amount from the stack.
    fn burn_fuel(&mut self, body: &mut Body, position: Option<Position>) {
        let (fuel, left) = (self.program.module.fuel(), body.value_local(ValType::I32));
        body.add().i32_sub().local_tee(left).global_set(fuel);
        body.add().local_get(left).i32_const(0).i32_lt_s();
        self.check_time_if(body, position);
    }

    fn count_turn(&mut self, body: &mut Body, position: Option<Position>) {
        let turns = body.turns_local();
        let mut code = body.add();
        code.local_get(turns).i32_const(1).i32_add();
        code.local_tee(turns).i32_const(TURNS - 1).i32_and();
        code.i32_eqz();
        self.check_time_if(body, position);
    }

    /// Takes a condition from the stack.
    fn check_time_if(&mut self, body: &mut Body, position: Option<Position>) {
        let Program { module, hooks, .. } = self.program;
        body.add().if_(BlockType::Empty);
        if let Some(position) = position {
            self.store_position(body, position);
        }
        body.add().i32_const(FUEL).global_set(module.fuel());
        body.add().call(hooks.check_time).end();
        self.stored = None;
    }

    fn store_position(&mut self, body: &mut Body, position: Position) {
        let global = self.program.module.position();
        body.add().i32_const(position.packed()).global_set(global);
        self.stored = Some(position);
    }
}
