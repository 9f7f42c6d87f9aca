//! The bindings of the fast counter.

use wasm_bindgen::prelude::wasm_bindgen;

use super::clock::Deadline;
use crate::count::{self, Counter, SolutionCount, Task};

#[wasm_bindgen(js_name = chunkCount)]
pub fn chunk_count(n: u32) -> u32 {
    count::chunk_count(n)
}

/// Counts one chunk after another, in slices.
#[wasm_bindgen]
pub struct ChunkCounter {
    n: u32,
    counter: Counter,
    tasks: Vec<Task>,
    finished: usize,
    found: SolutionCount,
}

#[wasm_bindgen]
impl ChunkCounter {
    #[wasm_bindgen(constructor)]
    pub fn new(n: u32) -> Self {
        Self {
            n,
            counter: Counter::new(n),
            tasks: Vec::new(),
            finished: 0,
            found: SolutionCount::default(),
        }
    }

    pub fn start(&mut self, chunk: u32) {
        self.tasks = count::chunk_tasks(self.n, chunk).collect();
        self.finished = 0;
        self.found = SolutionCount::default();
        self.start_task();
    }

    /// Works for about this long, and gives the share of the chunk that is done: 1 at its end.
    pub fn run(&mut self, milliseconds: f64) -> f64 {
        let deadline = Deadline::after(milliseconds);
        while let Some(&task) = self.tasks.get(self.finished) {
            if let Some(solutions) = self.counter.step() {
                self.found = self.found + SolutionCount::of(task, solutions);
                self.finished += 1;
                self.start_task();
            } else if deadline.has_passed() {
                let tasks_done = self.finished as f64 + self.counter.progress();
                return tasks_done / self.tasks.len() as f64;
            }
        }
        1.0
    }

    #[wasm_bindgen(getter)]
    pub fn total(&self) -> f64 {
        self.found.total as f64
    }

    #[wasm_bindgen(getter)]
    pub fn distinct(&self) -> f64 {
        self.found.distinct()
    }

    fn start_task(&mut self) {
        if let Some(&task) = self.tasks.get(self.finished) {
            self.counter.start(task);
        }
    }
}
