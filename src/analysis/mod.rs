//! Sets the strategies side by side: a race by tries, and the sizes of their trees.

mod lane;
mod probe;
mod profile;
mod tally;

pub use lane::{Goal, Lane};
pub use probe::Prober;
pub use profile::{Amount, Profile};
pub use tally::Tally;

use crate::strategy::{Check, Strategy};

/// Counting this tree takes a fraction of a second, and each further row six times as long.
const LARGEST_EXACT_N: u8 = 14;
pub const PROBES: u32 = 10_000;
pub const SEED: u64 = 1975;

/// Finds the size of a whole search: exactly where that is quick, or else by estimate.
pub enum Measurement {
    Exact(Tally),
    Probed(Prober),
}

impl Measurement {
    /// `n` is from 1 to [`MAX_N`](crate::board::MAX_N), for `brute` too: no search is run.
    pub fn new(n: u8, strategy: Strategy) -> Self {
        if strategy.rules().check == Check::FullBoard {
            // Without pruning all paths are alike, so a single probe is exact.
            Self::Probed(Prober::new(n, strategy, 1, SEED))
        } else if n <= LARGEST_EXACT_N {
            Self::Exact(Tally::new(n, strategy))
        } else {
            Self::Probed(Prober::new(n, strategy, PROBES, SEED))
        }
    }

    /// Works for a few milliseconds at most, and gives the result once there is one.
    pub fn work(&mut self) -> Option<Profile> {
        match self {
            Self::Exact(tally) => tally.work(),
            Self::Probed(prober) => prober.work(),
        }
    }
}
