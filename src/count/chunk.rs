//! Deals a board's tasks into chunks, the unit that threads share out. The tasks are shuffled
//! first, so any run of them is a fair sample: chunks take about the same time, progress is
//! linear in time, and the first moments of a count foretell the rest.

use super::Task;

/// Enough chunks to keep all threads busy to the end, but each worth the message that carries it.
pub fn chunk_count(n: u32) -> u32 {
    // An odd board has a task for each place of the middle queen too, and each is smaller.
    let tasks_per_chunk = if n.is_multiple_of(2) { 200 } else { 1600 };
    (Task::numbers(n) / tasks_per_chunk).clamp(1, 1000)
}

/// The tasks of a chunk, without those that a mirror image stands for.
pub fn chunk_tasks(n: u32, chunk: u32) -> impl Iterator<Item = Task> {
    let numbers = u64::from(Task::numbers(n));
    let start = |chunk: u32| numbers * u64::from(chunk) / u64::from(chunk_count(n));
    let stride = shuffling_stride(numbers);
    (start(chunk)..start(chunk + 1).min(numbers))
        .map(move |place| Task::numbered(n, ((place + 1) * stride % numbers) as u32))
        .filter(|task| task.weight() > 0)
}

/// Steps near the golden ratio spread most evenly, and coprime ones visit every number once.
fn shuffling_stride(numbers: u64) -> u64 {
    let mut stride = numbers * 618 / 1000;
    while gcd(stride, numbers) != 1 {
        stride += 1;
    }
    stride
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
