mod support;

use nqueens::event::Event;
use nqueens::search::Search;
use nqueens::strategy::Strategy::{self, *};
use nqueens::timeline::{Index, Target};
use nqueens::unpruned::{skipped_nodes, subtree_nodes};
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use support::{end, replay, seeded, seek, small_runs, start};

fn table(text: &str) -> impl Iterator<Item = Vec<Option<u64>>> {
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    rows.map(|line| line.split(' ').map(|cell| cell.parse().ok()).collect())
}

fn first_solution(n: u8, strategy: Strategy) -> Option<Search> {
    seek(
        &start(n, strategy),
        &mut Index::default(),
        Target::Solution(1),
    )
}

#[test]
fn promising_has_the_published_figures() {
    for row in table(include_str!("fixtures/promising.txt")) {
        let n = row[0].unwrap() as u8;
        let last = end(n, Promising);
        if n <= 10 {
            assert_eq!(replay(n, Promising, u64::MAX), last);
        }
        let stats = last.stats();
        let to_first = first_solution(n, Promising).map(|search| search.stats().tries);
        let found = [
            Some(stats.placements),
            to_first,
            Some(stats.tries),
            Some(stats.comparisons),
            Some(stats.steps),
        ];
        assert_eq!(found, row[1..], "N = {n}");
    }
}

#[test]
fn every_strategy_finds_every_solution() {
    for row in table(include_str!("fixtures/counts.txt")).skip(1).take(12) {
        let n = row[0].unwrap() as u8;
        for strategy in Strategy::ALL
            .into_iter()
            .filter(|strategy| n <= strategy.max_n())
        {
            assert_eq!(
                Some(end(n, strategy).stats().solutions),
                row[1],
                "{strategy:?}, N = {n}"
            );
        }
    }
}

#[test]
fn the_other_strategies_have_their_figures() {
    let last_steps = [
        (Brute, [1279, 74_299_189]),
        (Arrays, [199, 49_309]),
        (Bitmask, [66, 8226]),
        (Forward, [74, 6218]),
    ];
    for (strategy, steps) in last_steps {
        assert_eq!(
            [4, 8].map(|n| end(n, strategy).stats().steps),
            steps,
            "{strategy:?}"
        );
    }
    let forward = end(8, Forward).stats();
    assert_eq!((forward.tries, forward.placements), (1360, 1068));
    assert_eq!(first_solution(8, Forward).unwrap().stats().tries, 75);
    assert_eq!(first_solution(4, Brute).unwrap().stats().tries + 1, 155);
}

#[test]
fn sizes_outside_the_limits_are_refused() {
    for (n, strategy) in [(0, Promising), (33, Promising), (11, Brute)] {
        assert!(Search::new(n, strategy).is_none());
    }
}

#[test]
fn skipped_nodes_are_the_subtrees_below_pruned_ones() {
    let mut search = start(6, Promising);
    let mut skipped = 0.0;
    while search.forward() {
        if let Event::Prune(square) = search.event() {
            skipped += subtree_nodes(6, 5 - square.row) - 1.0;
        }
        assert_eq!(skipped_nodes(&search), skipped);
    }
    assert_eq!(skipped_nodes(&replay(4, Brute, 700)), 0.0);
    assert_eq!(
        [subtree_nodes(4, 4), subtree_nodes(8, 8)],
        [341.0, 19_173_961.0]
    );
}

fn back_retraces(mut search: Search, steps: usize) -> bool {
    let mut history = vec![search.clone()];
    while history.len() <= steps && search.forward() {
        history.push(search.clone());
    }
    history
        .iter()
        .rev()
        .skip(1)
        .all(|earlier| search.back() && search == *earlier)
}

#[test]
fn back_retraces_whole_runs() {
    for strategy in Strategy::ALL {
        for n in 1..=if strategy == Brute { 5 } else { 7 } {
            assert!(
                back_retraces(start(n, strategy), usize::MAX),
                "{strategy:?}, N = {n}"
            );
        }
        assert!(!start(4, strategy).back());
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn back_undoes_forward_at_any_size((strategy, _) in small_runs(), n in 1..=32u8, from in 0..200_000u64) {
        prop_assert!(back_retraces(replay(n.min(strategy.max_n()), strategy, from), 2000));
    }

    #[test]
    fn a_random_walk_ends_where_replay_does((strategy, n) in small_runs(), moves in proptest::collection::vec(-300..400i32, 1..30)) {
        let mut search = start(n, strategy);
        for distance in moves {
            for _ in 0..distance.abs() {
                if distance < 0 { search.back() } else { search.forward() };
            }
        }
        prop_assert_eq!(replay(n, strategy, search.stats().steps), search);
    }
}
