use js_sys::{Reflect, global};
use wasm_bindgen::JsCast;
use web_sys::Performance;

/// The end of a slice of work.
pub struct Deadline {
    clock: Performance,
    at: f64,
}

impl Deadline {
    pub fn after(milliseconds: f64) -> Self {
        // Read from the global object, because workers and Node have no `window`.
        let clock: Performance = Reflect::get(&global(), &"performance".into())
            .unwrap_or_default()
            .unchecked_into();
        let at = clock.now() + milliseconds;
        Self { clock, at }
    }

    pub fn has_passed(&self) -> bool {
        self.clock.now() >= self.at
    }
}
