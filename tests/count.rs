//! The fast counter against published figures and against plain backtracking.

mod support;

use std::collections::HashSet;

use nqueens::count::{Counter, MAX_N, Task, chunk_count, chunk_tasks, count, reference};
use proptest::prelude::*;
use proptest::sample::subsequence;
use support::{seeded, table};

fn all_tasks(n: u32) -> impl Iterator<Item = Task> {
    (0..chunk_count(n)).flat_map(move |chunk| chunk_tasks(n, chunk))
}

/// One character a column: `t` for the top half, `m` for the middle row, `.` for the bottom half.
fn task(columns: &str) -> Task {
    let mask = |mark| columns.match_indices(mark).map(|(at, _)| 1 << at).sum();
    let (n, top, middle) = (columns.len() as u32, mask('t'), mask('m'));
    assert_eq!(u32::count_ones(top), n / 2, "{columns} is not a task");
    Task { n, top, middle }
}

#[test]
fn totals_and_distinct_counts_are_the_published_ones() {
    for (n, row) in (0..=16).zip(table(include_str!("fixtures/counts.txt"))) {
        let found = count(n);
        assert_eq!(Some(found.total), row[1], "N = {n}");
        if let Some(distinct) = row[2] {
            assert_eq!(found.distinct(), distinct as f64, "N = {n}");
        }
    }
}

#[test]
fn every_task_of_a_small_board_agrees_with_backtracking() {
    for n in 0..=13 {
        let mut counter = Counter::new(n);
        for task in all_tasks(n) {
            assert_eq!(
                counter.solutions(task),
                reference::solutions(task),
                "{task:?}"
            );
        }
    }
}

/// Columns that huddle together have few halves, which backtracking can still finish.
#[test]
fn tasks_of_the_widest_boards_agree_with_backtracking() {
    for columns in [
        "tt.t..t.m.t.tt..t.t",
        "tt.ttt....t..t...ttt",
        "mtttt.tt.......t..ttt",
        "...ttttt.t.tttt.....m",
        "tttttttt.........tt..t",
        "ttttttt.......t.t.t..t",
    ] {
        let task = task(columns);
        let expected = reference::solutions(task);
        assert!(expected > 0, "{columns} tests nothing");
        assert_eq!(Counter::new(task.n).solutions(task), expected, "{columns}");
    }
}

/// Its bottoms come in several batches, which each image cuts in other places.
#[test]
fn a_dense_task_of_the_largest_board_agrees_with_its_mirror_images() {
    let mut counter = Counter::new(MAX_N);
    let found = [
        "t.t.t.t.t.t.t.t.t..tt.",
        ".tt..t.t.t.t.t.t.t.t.t",
        ".t.t.t.t.t.t.t.t.tt..t",
    ]
    .map(|columns| counter.solutions(task(columns)));
    assert!(found[0] > 0);
    assert_eq!(found, [found[0]; 3]);
}

#[test]
fn the_chunks_stand_for_every_split_of_the_columns_once() {
    for n in 0..=MAX_N {
        let tasks: Vec<_> = all_tasks(n).collect();
        let unique: HashSet<_> = tasks.iter().map(|task| (task.top, task.middle)).collect();
        assert_eq!(unique.len(), tasks.len(), "N = {n}");
        let factorial = |k: u32| (1..=u128::from(k)).product::<u128>();
        let weights: u64 = tasks.iter().map(|task| task.weight()).sum();
        assert_eq!(
            u128::from(weights),
            factorial(n) / factorial(n / 2).pow(2),
            "N = {n}"
        );
    }
}

#[test]
fn a_large_task_takes_many_steps_and_its_progress_rises() {
    let mut counter = Counter::new(MAX_N);
    counter.start(task("t.t.t.t.t.t.t.t.t..tt."));
    let mut seen = vec![0.0];
    while counter.step().is_none() {
        seen.push(counter.progress());
    }
    assert!(seen.len() > 1000, "{} steps", seen.len());
    let small_rise = |pair: &[f64]| (-1e-9..0.01).contains(&(pair[1] - pair[0]));
    assert!(seen.windows(2).all(small_rise));
    assert!((0.99..1.0).contains(&seen[seen.len() - 1]));
}

#[test]
#[should_panic(expected = "up to 22")]
fn a_board_too_wide_for_the_masks_is_refused() {
    Counter::new(MAX_N + 1);
}

fn any_task(n: u32) -> impl Strategy<Value = Task> {
    let columns: Vec<u32> = (0..n).map(|column| 1 << column).collect();
    let chosen = subsequence(columns, n.div_ceil(2) as usize).prop_shuffle();
    chosen.prop_map(move |chosen| {
        let (top, middle) = chosen.split_at(n as usize / 2);
        let (top, middle) = (top.iter().sum(), middle.iter().sum());
        Task { n, top, middle }
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_task_agrees_with_backtracking_even_after_an_abandoned_one(
        (abandoned, task) in (14..=18u32).prop_flat_map(|n| (any_task(n), any_task(n))),
        steps in 0..5,
    ) {
        let mut counter = Counter::new(task.n);
        counter.start(abandoned);
        for _ in 0..steps {
            counter.step();
        }
        prop_assert_eq!(counter.solutions(task), reference::solutions(task));
    }
}
