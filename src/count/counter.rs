use super::block::Joiner;
use super::half::{Prefix, Seam, middle_square};
use super::lister::Lister;
use super::masks::Masks;
use super::walk::Walk;
use super::{MAX_N, Task};

/// Bottoms are joined in batches of about this many, which bounds memory and the longest step.
const BATCH: usize = 150_000;

/// The last prefix of a batch adds at most 8! halves. The room is taken at once,
/// because wasm memory never shrinks, and a list that grew would leave holes in it.
const BATCH_ROOM: usize = BATCH + 40_320;

/// Tops that share this many inner queens are joined together. Each shared queen rules out
/// about two bottoms in three beforehand, but too few tops leave the SIMD lanes empty.
fn shared_rows(n: u32) -> u32 {
    match n {
        ..18 => 0,
        18..20 => 1,
        20..22 => 2,
        _ => 3,
    }
}

/// Counts the tasks of one board size, in steps short enough to stop between.
pub struct Counter {
    seam: Seam,
    lister: Lister,
    joiner: Joiner,
    task: Task,
    found: u64,
    bottom_walk: Walk,
    /// Runs once for each batch of bottoms.
    top_walk: Walk,
    /// The batch's share of the bottom walk.
    batch_share: f64,
    /// At k, the crossings of the batch that the first k queens of the current top leave safe.
    bottoms: Vec<Masks>,
    tops: Masks,
}

impl Counter {
    /// # Panics
    /// If `n` is above [`MAX_N`].
    pub fn new(n: u32) -> Self {
        assert!(n <= MAX_N, "the counter takes N up to {MAX_N}");
        let seam = Seam::new(n);
        Self {
            seam,
            lister: Lister::new(n / 2),
            joiner: Joiner::new(seam.crossing_bits()),
            task: Task::numbered(n, 0),
            found: 0,
            bottom_walk: Walk::default(),
            top_walk: Walk::default(),
            batch_share: 0.0,
            bottoms: (0..=shared_rows(n))
                .map(|_| Masks::with_capacity(BATCH_ROOM))
                .collect(),
            tops: Masks::default(),
        }
    }

    /// The solutions of a task, without those of its mirror images.
    pub fn solutions(&mut self, task: Task) -> u64 {
        self.start(task);
        loop {
            if let Some(solutions) = self.step() {
                return solutions;
            }
        }
    }

    /// Begins a task, and abandons any that is unfinished.
    ///
    /// # Panics
    /// If the task is for another board size.
    pub fn start(&mut self, task: Task) {
        assert_eq!(task.n, self.task.n, "the task is for another board");
        self.task = task;
        self.found = 0;
        self.lister.limit_memory();
        self.top_walk.restart(None);
        self.bottom_walk
            .restart(Some(Prefix::empty(task.bottom(), task.middle)));
    }

    /// Works for some milliseconds at most, and gives the solutions once the task is finished.
    pub fn step(&mut self) -> Option<u64> {
        if let Some(prefix) = self.top_walk.next_prefix() {
            self.visit_top(prefix);
        } else if !self.bottom_walk.is_over() {
            self.list_batch();
            self.top_walk
                .restart(Some(Prefix::empty(self.task.top, self.task.middle)));
        }
        let finished = self.top_walk.is_over() && self.bottom_walk.is_over();
        finished.then_some(self.found)
    }

    /// Roughly what share of the task is done.
    pub fn progress(&self) -> f64 {
        let left = self.bottom_walk.share_left() + self.batch_share * self.top_walk.share_left();
        (1.0 - left).max(0.0)
    }

    fn list_batch(&mut self) {
        let share_before = self.bottom_walk.share_left();
        let batch = &mut self.bottoms[0];
        batch.clear();
        while batch.len() < BATCH
            && let Some(prefix) = self.bottom_walk.next_prefix()
        {
            if prefix.row < shared_rows(self.task.n) {
                self.bottom_walk.descend(prefix);
            } else {
                self.lister.list(prefix, batch);
            }
        }
        // Both halves avoid the middle queen, which must not count as a conflict between them.
        let middle = middle_square(self.task.middle);
        for bottom in batch.iter_mut() {
            *bottom = self.seam.bottom_crossing(*bottom ^ middle);
        }
        self.batch_share = share_before - self.bottom_walk.share_left();
    }

    fn visit_top(&mut self, prefix: Prefix) {
        let row = prefix.row as usize;
        if let [.., before, safe] = &mut self.bottoms[..=row] {
            safe.clear();
            safe.sift(before, self.seam.top_crossing(prefix.diagonals), 0);
        }
        if prefix.row < shared_rows(self.task.n) {
            return self.top_walk.descend(prefix);
        }
        self.tops.clear();
        self.lister.list(prefix, &mut self.tops);
        for top in self.tops.iter_mut() {
            *top = self.seam.top_crossing(*top);
        }
        self.found += self.joiner.safe_pairs(&self.tops, &self.bottoms[row]);
    }
}
