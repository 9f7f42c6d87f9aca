//! Copies each function's instructions, and puts the added ones between them.

use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{BlockType, CodeSection, InstructionSink, MemArg, ValType};
use wasmparser::{FuncType, FunctionBody, Operator};

use super::module::Module;
use super::positions::{Position, Positions};
use super::stops::{Stop, Stops};
use super::symbols::{Function, Location, Symbols};
use super::{Result, Tracing};

/// Calls between two checks of the time.
const FUEL: i32 = 10_000;
/// Turns of one call's loops between two checks. A global would halve a tight loop's speed.
const TURNS: i32 = 4_096;
/// Filling or copying `1 << BYTES_PER_FUEL_LOG` bytes counts as one call.
const BYTES_PER_FUEL_LOG: i32 = 6;

/// The host's functions, which www/run/clang/sysroot/support.c imports.
struct Hooks {
    check_time: u32,
    enter: u32,
    stop: u32,
    locate: u32,
    leave: u32,
}

pub struct Rewriter<'a> {
    module: &'a Module<'a>,
    positions: &'a Positions,
    symbols: &'a Symbols,
    tracing: Option<Tracing<'a>>,
    hooks: Hooks,
    stops: Stops<'a>,
}

/// The types of the locals that each function gains. Three more `i32` follow them.
const VALUE_LOCALS: [ValType; 4] = [ValType::I32, ValType::I64, ValType::F32, ValType::F64];

/// A function that is being written.
struct Body<'a> {
    bytes: Vec<u8>,
    first_added_local: u32,
    result: Option<wasmparser::ValType>,
    /// Its number and symbols, if it is the program's own and is traced.
    traced: Option<(usize, &'a Function)>,
    has_entered: bool,
    /// Arrays whose address the host has yet to hear.
    unlocated: Vec<LocalArray>,
    begins_function: bool,
    begins_loop: bool,
    /// What the `position` global is sure to hold.
    stored: Option<Position>,
}

impl Body<'_> {
    fn add(&mut self) -> InstructionSink<'_> {
        InstructionSink::new(&mut self.bytes)
    }

    fn value_local(&self, kind: ValType) -> u32 {
        let index = VALUE_LOCALS.iter().take_while(|&&other| other != kind);
        self.first_added_local + index.count() as u32
    }

    fn address_local(&self) -> u32 {
        self.first_added_local + VALUE_LOCALS.len() as u32
    }

    fn length_local(&self) -> u32 {
        self.address_local() + 1
    }

    fn turns_local(&self) -> u32 {
        self.address_local() + 2
    }
}

impl<'a> Rewriter<'a> {
    pub fn new(
        module: &'a Module<'a>,
        positions: &'a Positions,
        symbols: &'a Symbols,
        tracing: Option<Tracing<'a>>,
    ) -> Result<Self> {
        Ok(Self {
            module,
            positions,
            symbols,
            tracing,
            hooks: Hooks {
                check_time: module.import("checkTime")?,
                enter: module.import("enter")?,
                stop: module.import("stop")?,
                locate: module.import("locate")?,
                leave: module.import("leave")?,
            },
            stops: Stops::new(tracing.map_or("", |tracing| tracing.source)),
        })
    }

    pub fn code(&mut self) -> Result<CodeSection> {
        let mut code = CodeSection::new();
        for (signature, original) in &self.module.functions {
            code.function(&self.function(signature, original)?);
        }
        Ok(code)
    }

    pub fn into_stops(self) -> Vec<Stop> {
        self.stops.list
    }

    fn address(&self, offset: usize) -> u64 {
        (offset - self.module.code_start) as u64
    }

    fn function(
        &mut self,
        signature: &FuncType,
        original: &FunctionBody,
    ) -> Result<wasm_encoder::Function> {
        let mut locals = Vec::new();
        for group in original.get_locals_reader()? {
            let (count, kind) = group?;
            locals.push((count, RoundtripReencoder.val_type(kind)?));
        }
        let declared: u32 = locals.iter().map(|(count, _)| count).sum();
        locals.extend(VALUE_LOCALS.map(|kind| (1, kind)));
        locals.push((3, ValType::I32));

        let start = original.range().start;
        let mut functions = self.symbols.functions.iter().enumerate();
        let traced = functions.find(|(_, function)| function.code.contains(&self.address(start)));
        let mut body = Body {
            bytes: Vec::new(),
            first_added_local: signature.params().len() as u32 + declared,
            result: signature.results().first().copied(),
            traced,
            has_entered: false,
            unlocated: traced.map_or(Vec::new(), |(_, function)| local_arrays(function)),
            begins_function: true,
            begins_loop: false,
            stored: None,
        };

        let mut operators = original.get_operators_reader()?;
        while !operators.eof() {
            let (operator, offset) = operators.read_with_offset()?;
            let bytes = &original.as_bytes()[offset - start..operators.original_position() - start];
            let is_last = operators.eof();
            self.before(&mut body, &operator, self.address(offset), is_last);
            self.copy(&mut body, &operator, bytes);
        }
        let mut function = wasm_encoder::Function::new(locals);
        function.raw(body.bytes);
        Ok(function)
    }

    fn before(&mut self, body: &mut Body, operator: &Operator, address: u64, is_last: bool) {
        // The line table says nothing useful about the instructions that only give structure.
        let is_structure = matches!(
            operator,
            Operator::Block { .. }
                | Operator::Loop { .. }
                | Operator::If { .. }
                | Operator::Else
                | Operator::End
        );
        let is_call = matches!(
            operator,
            Operator::Call { .. } | Operator::CallIndirect { .. }
        );
        // Optimised code pays for its position only where it can fail with a known cause.
        let keeps_position = self.tracing.is_some() || is_call || is_bulk_write(operator);
        let position = (!is_structure
            && (keeps_position || body.begins_function || body.begins_loop))
            .then(|| self.positions.at(address))
            .flatten();

        if std::mem::take(&mut body.begins_function) {
            body.add().global_get(self.module.fuel()).i32_const(1);
            self.burn_fuel(body, position);
        }
        if !is_structure && std::mem::take(&mut body.begins_loop) {
            self.count_turn(body, position);
        }
        if let Some(position) = position.filter(|&new| keeps_position && body.stored != Some(new)) {
            self.store_position(body, position);
        }
        if is_structure || is_call {
            body.stored = None;
        }
        body.begins_loop |= matches!(operator, Operator::Loop { .. });

        let Some((number, function)) = body.traced else {
            return;
        };
        let leaves = is_last || matches!(operator, Operator::Return);
        // The line table may end the prologue only inside a loop, or after a branch.
        let branches = matches!(operator, Operator::Loop { .. } | Operator::BrIf { .. });
        if !body.has_entered && (branches || leaves || self.positions.ends_prologue(address)) {
            self.enter(body, number, function);
        }
        if is_structure {
            self.stops.follow(operator);
        } else if body.has_entered {
            self.locate_arrays(body, address);
            if let Some(stop) = position.and_then(|at| self.stops.at(function, address, at)) {
                self.report(body, self.hooks.stop, |code| {
                    code.i32_const(stop as i32);
                });
            }
        }
        if leaves {
            self.leave(body);
        }
    }

    /// Takes the fuel and an amount from the stack.
    fn burn_fuel(&self, body: &mut Body, position: Option<Position>) {
        let (fuel, left) = (self.module.fuel(), body.value_local(ValType::I32));
        body.add().i32_sub().local_tee(left).global_set(fuel);
        body.add().local_get(left).i32_const(0).i32_lt_s();
        self.check_time_if(body, position);
    }

    fn count_turn(&self, body: &mut Body, position: Option<Position>) {
        let turns = body.turns_local();
        let mut code = body.add();
        code.local_get(turns)
            .i32_const(1)
            .i32_add()
            .local_tee(turns);
        code.i32_const(TURNS - 1).i32_and().i32_eqz();
        self.check_time_if(body, position);
    }

    /// Takes a condition from the stack.
    fn check_time_if(&self, body: &mut Body, position: Option<Position>) {
        body.add().if_(BlockType::Empty);
        if let Some(position) = position {
            self.store_position(body, position);
        }
        body.add().i32_const(FUEL).global_set(self.module.fuel());
        body.add().call(self.hooks.check_time).end();
        body.stored = None;
    }

    fn store_position(&self, body: &mut Body, position: Position) {
        let global = self.module.position();
        body.add().i32_const(position.packed()).global_set(global);
        body.stored = Some(position);
    }

    /// Calls a hook, unless the recording is over: most of a long run comes after that.
    fn report(&self, body: &mut Body, hook: u32, arguments: impl FnOnce(&mut InstructionSink)) {
        let mut code = body.add();
        code.global_get(self.module.is_recording());
        arguments(code.if_(BlockType::Empty));
        code.call(hook).end();
    }

    fn enter(&self, body: &mut Body, number: usize, function: &Function) {
        body.has_entered = true;
        self.report(body, self.hooks.enter, |code| {
            code.i32_const(number as i32);
            match function.frame_local {
                Some(local) => code.local_get(local),
                None => code.i32_const(0),
            };
        });
    }

    fn locate_arrays(&self, body: &mut Body, address: u64) {
        let made = body
            .unlocated
            .extract_if(.., |array| array.start <= address);
        for array in made.collect::<Vec<_>>() {
            self.report(body, self.hooks.locate, |code| {
                code.i32_const(array.index as i32).local_get(array.local);
            });
        }
    }

    /// Hands the host a copy of the result, if it is a whole number.
    fn leave(&self, body: &mut Body) {
        let [narrow, wide] = [ValType::I32, ValType::I64].map(|kind| body.value_local(kind));
        let result = body.result;
        let mut code = body.add();
        match result {
            Some(wasmparser::ValType::I32) => {
                code.local_tee(narrow).local_get(narrow);
                code.i64_extend_i32_s().local_set(wide)
            }
            Some(wasmparser::ValType::I64) => code.local_tee(wide),
            _ => code.i64_const(0).local_set(wide),
        };
        self.report(body, self.hooks.leave, |code| {
            code.local_get(wide);
        });
    }

    fn copy(&self, body: &mut Body, operator: &Operator, bytes: &[u8]) {
        if is_bulk_write(operator) {
            self.copy_bulk_write(body, bytes);
        } else if let (Some(tracing), Some(store)) = (self.tracing, Store::of(operator)) {
            copy_store(body, bytes, &store, tracing.stack_bytes as i32);
        } else {
            body.bytes.extend(bytes);
        }
    }

    fn copy_bulk_write(&self, body: &mut Body, bytes: &[u8]) {
        let (address, length) = (body.address_local(), body.length_local());
        let value = body.value_local(ValType::I32);
        let mut code = body.add();
        code.local_set(length).local_set(value).local_tee(address);
        code.local_get(value).local_get(length);
        body.bytes.extend(bytes);

        if let Some(tracing) = self.tracing {
            let stack = tracing.stack_bytes as i32;
            let mut code = body.add();
            code.local_get(address).local_get(length).i32_add();
            code.i32_const(stack).i32_le_u().if_(BlockType::Empty);
            code.local_get(address).i32_const(stack).i32_add();
            code.i32_const(-1).local_get(length).memory_fill(0).end();
        }
        let mut code = body.add();
        code.global_get(self.module.fuel()).local_get(length);
        code.i32_const(BYTES_PER_FUEL_LOG).i32_shr_u();
        self.burn_fuel(body, None);
    }
}

fn is_bulk_write(operator: &Operator) -> bool {
    matches!(
        operator,
        Operator::MemoryFill { .. } | Operator::MemoryCopy { .. }
    )
}

/// A variable-length array. A wasm local has its address from `start` on.
struct LocalArray {
    index: usize,
    local: u32,
    start: u64,
}

fn local_arrays(function: &Function) -> Vec<LocalArray> {
    let variables = function.variables.iter().enumerate();
    variables
        .filter_map(|(index, variable)| match variable.location {
            Location::Local { local, start } => Some(LocalArray {
                index,
                local,
                start,
            }),
            _ => None,
        })
        .collect()
}

struct Store {
    kind: ValType,
    width: u8,
    offset: u64,
}

impl Store {
    fn of(operator: &Operator) -> Option<Self> {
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
        let offset = memarg.offset;
        Some(Self {
            kind,
            width,
            offset,
        })
    }
}

/// Stores, then marks the bytes as written. All stores beyond the stack mark the bytes just after
/// the marks, which saves a branch.
fn copy_store(body: &mut Body, bytes: &[u8], store: &Store, stack_bytes: i32) {
    let (address, value) = (body.address_local(), body.value_local(store.kind));
    body.add()
        .local_set(value)
        .local_tee(address)
        .local_get(value);
    body.bytes.extend(bytes);

    let mut code = body.add();
    code.local_get(address).i32_const(store.offset as i32);
    code.i32_add().local_tee(address).i32_const(stack_bytes);
    code.local_get(address).i32_const(stack_bytes).i32_lt_u();
    code.select().i64_const(-1);
    let marks = MemArg {
        offset: stack_bytes as u64,
        align: 0,
        memory_index: 0,
    };
    match store.width {
        1 => code.i64_store8(marks),
        2 => code.i64_store16(marks),
        4 => code.i64_store32(marks),
        _ => code.i64_store(marks),
    };
}
