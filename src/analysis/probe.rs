//! Knuth's estimate of the size of a search tree.
//!
//! A probe walks from the root to a dead end, taking a random child each time, and supposes
//! that every node of a depth has as many children as the one it met. The mean of many probes
//! tends to the true size.

use super::{Amount, Profile};
use crate::board::{Bits, Square};
use crate::space::SearchSpace;

/// Probes to make before the caller may look at its clock.
const BATCH: u32 = 50;
const STANDARD_ERRORS: f64 = 3.0;

/// Welford's running mean and sum of squared deviations.
#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f64,
    squares: f64,
}

pub struct Prober {
    space: SearchSpace,
    random: Random,
    wanted: u32,
    made: u32,
    moments: Profile<Moments>,
}

impl Prober {
    /// A single probe has no spread to measure, and is reported as exact.
    pub fn new(space: SearchSpace, probes: u32, seed: u64) -> Self {
        Self {
            space,
            random: Random(seed),
            wanted: probes,
            made: 0,
            moments: Profile::root_only(space.puzzle.n()).map(|_| Moments::default()),
        }
    }

    pub fn work(&mut self) -> Option<Profile> {
        for _ in 0..BATCH.min(self.wanted - self.made) {
            let mut guess = self.probe();
            self.made += 1;
            for (moments, &mut value) in self.moments.figures_mut().zip(guess.figures_mut()) {
                let deviation = value - moments.mean;
                moments.mean += deviation / f64::from(self.made);
                moments.squares += deviation * (value - moments.mean);
            }
        }
        (self.made == self.wanted).then(|| self.estimate())
    }

    fn estimate(&self) -> Profile {
        let probes = f64::from(self.made);
        self.moments.map(|moments| Amount {
            value: moments.mean,
            error: (self.made > 1)
                .then(|| STANDARD_ERRORS * (moments.squares / (probes - 1.0) / probes).sqrt()),
        })
    }

    fn probe(&mut self) -> Profile<f64> {
        let n = self.space.puzzle.n();
        let mut guess = Profile::root_only(n);
        let (mut board, mut boards) = (self.space.root(), 1.0);
        for depth in 0..n {
            let (row, candidates) = self.space.branch(&board);
            let children = Bits(candidates)
                .filter(|&col| self.space.accepts(&board, Square { row, col }))
                .fold(0u32, |mask, col| mask | 1 << col);
            let tries = boards * f64::from(candidates.count_ones());
            let placed = boards * f64::from(children.count_ones());
            guess.record(&self.space.strategy, depth, boards, tries, placed);
            boards = placed;
            let Some(col) = Bits(children).nth(self.random.below(children.count_ones())) else {
                break;
            };
            board = board.with(Square { row, col });
        }
        guess
    }
}

/// SplitMix64. It is seeded, so that a link shows every reader the same estimate.
struct Random(u64);

impl Random {
    fn below(&mut self, end: u32) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((bits >> 32) * u64::from(end)) >> 32) as usize
    }
}
