mod support;

use std::cmp::Ordering;

use nqueens::event::Event;
use nqueens::search::Search;
use nqueens::strategy::Strategy::{self, *};
use nqueens::timeline::census::safe_boards;
use nqueens::timeline::{Index, Outcome, Seek, Target};
use proptest::collection::vec;
use proptest::prelude::{prop_assert_eq, proptest};
use support::{end, replay, seeded, seek, small_runs, start};

/// Every way to name the step that a search is at.
fn names(search: &Search) -> Vec<Target> {
    let columns = || search.path().iter().map(|square| square.col).collect();
    let mut names = match search.event() {
        Event::Place(_) => vec![Target::Node(columns())],
        Event::Prune(_) => vec![Target::Node(columns()), Target::Exit(columns())],
        Event::Backtrack(_) => vec![Target::Exit(columns())],
        Event::Solution => vec![Target::Solution(search.stats().solutions)],
        Event::Done => vec![Target::End],
        _ => vec![],
    };
    names.push(Target::Step(search.stats().steps));
    names
}

/// Seeks from each step to the next with one index, and compares with replay.
fn check_tour(n: u8, strategy: Strategy, steps: &[u64]) {
    let (mut search, mut index) = (start(n, strategy), Index::default());
    for &step in steps {
        let mut expected = replay(n, strategy, step);
        for target in names(&expected) {
            let found = seek(&search, &mut index, target.clone());
            assert_eq!(found.as_ref(), Some(&expected), "{target:?}");
        }
        search = seek(&search, &mut index, Target::Step(expected.stats().steps)).unwrap();
        for _ in 0..50 {
            assert_eq!(search.forward(), expected.forward());
            assert_eq!(search, expected);
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_seek_equals_replay((strategy, n) in small_runs(), fractions in vec(0.0..1.05f64, 1..6)) {
        let last = end(n, strategy).stats().steps as f64;
        check_tour(n, strategy, &fractions.iter().map(|f| (f * last) as u64).collect::<Vec<_>>());
    }

    #[test]
    fn a_target_is_ahead_then_reached_then_behind((strategy, n) in small_runs(), step in 0..1500u64) {
        let goal = replay(n, strategy, step);
        let mut search = start(n, strategy);
        while search.forward() && search.stats().steps < 3000 {
            let order: Ordering = search.stats().steps.cmp(&goal.stats().steps);
            for target in names(&goal) {
                prop_assert_eq!(target.locate(&search), order, "{:?}", target);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    /// Here subtrees are too large to count in one go, so the index is filled by walking.
    #[test]
    fn a_seek_equals_replay_on_large_boards((strategy, _) in small_runs(), n in 11..=32u8, steps in vec(0..1_500_000u64, 3)) {
        check_tour(n.min(strategy.max_n()), strategy, &steps);
    }
}

#[test]
fn the_mirrored_half_comes_from_the_index_unchanged() {
    for (strategy, n) in [(Bitmask, 13), (Forward, 11)] {
        let last = end(n, strategy).stats().steps;
        check_tour(n, strategy, &[last, last / 4 * 3]);
    }
}

#[test]
fn positions_that_the_run_lacks_are_missing() {
    let missing =
        |strategy, target| seek(&start(4, strategy), &mut Index::default(), target).is_none();
    for columns in [vec![], vec![4], vec![0, 0, 0], vec![1, 3, 0, 2, 0]] {
        assert!(missing(Promising, Target::Node(columns)));
    }
    for target in [Target::Step(252), Target::Solution(0), Target::Solution(3)] {
        assert!(missing(Promising, target));
    }
    assert!(missing(Bitmask, Target::Node(vec![0, 1])));
    assert!(!missing(Promising, Target::Node(vec![0, 1])));
}

#[test]
fn a_seek_stops_at_its_limit() {
    let mut seek = Seek::new(&start(4, Promising), Target::End);
    seek.stop_early_at(Target::Solution(1));
    assert_eq!(
        seek.work(&mut Index::default(), 1_000_000),
        Outcome::Arrived
    );
    assert_eq!(seek.search().stats().steps, 104);
}

#[test]
fn the_census_matches_oeis_a319284() {
    let counts: Vec<u64> = safe_boards(start(8, Promising).board()).collect();
    assert_eq!(counts, [8, 42, 140, 344, 568, 550, 312, 92]);
}
