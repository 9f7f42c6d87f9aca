//! Shared by the tests of the machine, the timeline and the tree.

use nqueens::search::Search;
use nqueens::strategy::Strategy;
use nqueens::timeline::{Index, Outcome, Seek, Target};
use proptest::prelude::{Just, ProptestConfig, Strategy as _};
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A strategy, and a board size at which replaying it is quick.
pub fn small_runs() -> impl proptest::strategy::Strategy<Value = (Strategy, u8)> {
    proptest::sample::select(Strategy::ALL.to_vec()).prop_flat_map(|strategy| {
        (
            Just(strategy),
            1..=if strategy == Strategy::Brute { 5u8 } else { 8 },
        )
    })
}

pub fn start(n: u8, strategy: Strategy) -> Search {
    Search::new(n, strategy).expect("n is within the limit")
}

/// The search after `steps` single steps, or at its end.
pub fn replay(n: u8, strategy: Strategy, steps: u64) -> Search {
    let mut search = start(n, strategy);
    while search.stats().steps < steps && search.forward() {}
    search
}

/// Seeks in many small slices.
pub fn seek(from: &Search, index: &mut Index, target: Target) -> Option<Search> {
    let mut seek = Seek::new(from, target);
    loop {
        match seek.work(index, 1000) {
            Outcome::Working => assert!((0.0..=1.0).contains(&seek.progress())),
            Outcome::Arrived => return Some(seek.search().clone()),
            Outcome::Missing => return None,
        }
    }
}

pub fn end(n: u8, strategy: Strategy) -> Search {
    seek(&start(n, strategy), &mut Index::default(), Target::End).expect("every run ends")
}
