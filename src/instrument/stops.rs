//! Chooses the instructions at which a traced function tells the host where it is.

use serde::Serialize;
use wasmparser::Operator;

use super::positions::Position;
use super::symbols::Function;

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stop {
    line: u16,
    /// Which of the function's variables are in scope.
    scope: Vec<usize>,
    /// A closing brace: destructors run there, but no line of the program does.
    is_brace: bool,
    /// It begins a loop that never leaves its line, so the line counts on each turn.
    repeats: bool,
}

pub struct Stops<'a> {
    lines: Vec<&'a str>,
    pub list: Vec<Stop>,
    /// The stop that the code has just passed, unless a jump can come in after it.
    passed: Option<usize>,
    /// For each open block that is a loop, its first stop.
    blocks: Vec<Option<usize>>,
}

impl<'a> Stops<'a> {
    pub fn new(source: &'a str) -> Self {
        Self {
            lines: source.split('\n').collect(),
            list: Vec::new(),
            passed: None,
            blocks: Vec::new(),
        }
    }

    /// Takes note of the start or the end of a block.
    pub fn follow(&mut self, operator: &Operator) {
        match operator {
            Operator::Block { .. } | Operator::If { .. } => {
                self.blocks.push(None);
                return;
            }
            Operator::Loop { .. } => self.blocks.push(Some(self.list.len())),
            Operator::End => {
                if let Some(first) = self.blocks.pop().flatten() {
                    self.close_loop(first);
                }
            }
            _ => {}
        }
        self.passed = None;
    }

    fn close_loop(&mut self, first: usize) {
        if let [head, rest @ ..] = &mut self.list[first..] {
            head.repeats = rest
                .iter()
                .all(|stop| stop.is_brace || stop.line == head.line);
        }
    }

    /// The number of a new stop, if the instruction needs one before it.
    pub fn at(&mut self, function: &Function, address: u64, position: Position) -> Option<usize> {
        let variables = function.variables.iter().enumerate();
        let stop = Stop {
            line: position.line,
            scope: variables
                .filter(|(_, variable)| variable.scope.iter().any(|code| code.contains(&address)))
                .map(|(index, _)| index)
                .collect(),
            is_brace: self.character(position) == Some(b'}'),
            repeats: false,
        };
        if self.passed.is_some_and(|passed| self.list[passed] == stop) {
            return None;
        }
        self.passed = Some(self.list.len());
        self.list.push(stop);
        self.passed
    }

    fn character(&self, position: Position) -> Option<u8> {
        let line = self.lines.get(usize::from(position.line) - 1)?;
        let index = usize::from(position.column).checked_sub(1)?;
        line.as_bytes().get(index).copied()
    }
}
