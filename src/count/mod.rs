//! Counts solutions by meeting in the middle: it lists the top and the bottom
//! halves of the board apart, and counts the pairs that share no diagonal.
//!
//! ```
//! let found = nqueens::count::count(8);
//! assert_eq!((found.total, found.distinct()), (92, 12.0));
//! ```

mod block;
mod chunk;
mod counter;
mod half;
mod lister;
mod masks;
pub mod reference;
mod symmetry;
mod task;
mod walk;

pub use chunk::{chunk_count, chunk_tasks};
pub use counter::Counter;
pub use symmetry::SolutionCount;
pub use task::Task;

/// The largest board on which each direction of a half's diagonals fits in 32 bits.
pub const MAX_N: u32 = 22;

/// Counts on the calling thread.
///
/// # Panics
/// If `n` is above [`MAX_N`].
pub fn count(n: u32) -> SolutionCount {
    let mut counter = Counter::new(n);
    let tasks = (0..chunk_count(n)).flat_map(|chunk| chunk_tasks(n, chunk));
    tasks
        .map(|task| SolutionCount::of(task, counter.solutions(task)))
        .sum()
}
