//! Plain backtracking, which the tests hold the fast counter against.

use super::Task;

/// The solutions of one task, without its mirror images.
pub fn solutions(task: Task) -> u64 {
    let half = task.n as usize / 2;
    let mut allowed = vec![task.middle; task.n as usize];
    allowed[..half].fill(task.top);
    allowed[task.n as usize - half..].fill(task.bottom());
    search(&allowed, 0, 0, 0)
}

fn search(allowed: &[u32], columns: u32, left: u32, right: u32) -> u64 {
    let Some((row, below)) = allowed.split_first() else {
        return 1;
    };
    let mut free = row & !(columns | left | right);
    let mut found = 0;
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        found += search(below, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    found
}
