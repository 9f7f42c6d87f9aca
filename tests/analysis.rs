mod support;

use nqueens::analysis::{
    Amount, Goal, Lane, Measure, Measurement, NodeCounter, PROBES, Prober, Profile, SEED,
};
use nqueens::board::Square;
use nqueens::search::{Phase, Search};
use nqueens::space::SearchSpace;
use nqueens::strategy::{STRATEGIES, StrategySpec};
use nqueens::unpruned::top_down_nodes;
use proptest::prelude::proptest;
use support::{Setup, named, plain, seeded, small_runs, table};

fn finish(work: impl FnMut() -> Option<Profile>) -> Profile {
    std::iter::repeat_with(work).flatten().next().unwrap()
}

fn measure(space: SearchSpace) -> Profile {
    let mut measurement = Measurement::new(space);
    finish(|| measurement.work())
}

fn estimate(space: SearchSpace, probes: u32, seed: u64) -> Profile {
    let mut prober = Prober::new(space, probes, seed);
    finish(|| prober.work())
}

fn exactly(amount: &Amount) -> u64 {
    assert_eq!(amount.error, None);
    amount.value as u64
}

fn totals(profile: &Profile) -> [Amount; 4] {
    [
        profile.tries,
        profile.placements,
        profile.comparisons,
        profile.work,
    ]
}

fn covers(estimate: &Amount, truth: &Amount) -> bool {
    (estimate.value - truth.value).abs() <= estimate.error.unwrap()
}

/// Runs in many small slices.
fn run(lane: &mut Lane, allowance: u64) {
    while !lane.advance(allowance, 500) {}
}

fn race(space: SearchSpace, goal: Goal) -> Search {
    let mut lane = Lane::new(space, goal, Measure::Tries).unwrap();
    run(&mut lane, u64::MAX);
    assert!(lane.is_finished());
    lane.search().clone()
}

#[test]
fn promising_has_the_published_figures() {
    for row in table(include_str!("fixtures/promising.txt")) {
        let n = row[0].unwrap() as u8;
        let [tries, placements, comparisons, _] =
            totals(&measure(plain(n, "promising"))).map(|a| exactly(&a));
        let first = race(plain(n, "promising"), Goal::FirstSolution).stats();
        let to_first = (first.solutions == 1).then_some(first.tries);
        let found = [Some(placements), to_first, Some(tries), Some(comparisons)];
        assert_eq!(found, row[1..5], "N = {n}");
    }
}

#[test]
fn eight_queens_have_the_known_trees() {
    // OEIS A319284: `bitmask` tries the safe boards and no others.
    let safe: Vec<u64> = measure(plain(8, "bitmask"))
        .nodes
        .iter()
        .map(exactly)
        .collect();
    assert_eq!(safe, [1, 8, 42, 140, 344, 568, 550, 312, 92]);
    assert_eq!(exactly(&measure(plain(8, "brute")).tries) + 1, 19_173_961);
    let forward = measure(plain(8, "forward"));
    assert_eq!(exactly(&forward.tries), 1360);
    assert_eq!(exactly(&forward.placements), 1068);
    assert_eq!(
        race(plain(8, "forward"), Goal::FirstSolution).stats().tries,
        75
    );
    assert_eq!(
        race(plain(4, "brute"), Goal::FirstSolution).stats().tries + 1,
        155
    );
}

fn check_profile(space: SearchSpace) {
    let mut search = Search::new(space).unwrap();
    let mut nodes = vec![0; usize::from(space.puzzle.n()) + 1];
    nodes[0] = 1;
    while search.forward() {
        nodes[search.path().len()] += u64::from(search.phase() == Phase::Try);
    }
    let (stats, profile) = (search.stats(), measure(space));
    let found: Vec<u64> = profile.nodes.iter().map(exactly).collect();
    assert_eq!(found, nodes, "{space:?}");
    assert_eq!(
        totals(&profile).map(|amount| exactly(&amount)),
        [stats.tries, stats.placements, stats.comparisons, stats.work],
    );
}

#[test]
fn a_profile_is_what_the_machine_counts() {
    for strategy in STRATEGIES {
        for n in 1..=if strategy.prunes() { 9 } else { 6 } {
            check_profile(plain(n, strategy.name));
        }
    }
    // From N = 12 the top of the tree is expanded before the census takes over.
    for n in 10..=13 {
        check_profile(plain(n, "bitmask"));
    }
    let lopsided = Setup {
        pinned: vec![Square { row: 5, col: 1 }],
        ..Setup::plain(12)
    };
    for &strategy in STRATEGIES.iter().filter(|strategy| strategy.prunes()) {
        check_profile(lopsided.space(strategy));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_profile_follows_the_puzzle(space in small_runs()) {
        check_profile(space);
    }
}

#[test]
fn the_estimate_for_twelve_queens_is_within_its_error() {
    for strategy in STRATEGIES.iter().filter(|strategy| strategy.prunes()) {
        let space = plain(12, strategy.name);
        let (guess, truth) = (estimate(space, PROBES, SEED), measure(space));
        let pairs = totals(&guess).into_iter().zip(totals(&truth));
        for (guess, truth) in pairs.chain(guess.nodes.iter().copied().zip(truth.nodes)) {
            assert!(covers(&guess, &truth), "{strategy:?}: {guess:?} {truth:?}");
        }
        assert!(guess.tries.error.unwrap() < 0.05 * guess.tries.value);
    }
}

#[test]
fn the_error_is_three_standard_errors() {
    let truth = measure(plain(12, "promising")).tries.value;
    let misses = (0..200).map(|seed| {
        let guess = estimate(plain(12, "promising"), 1000, seed).tries;
        (guess.value - truth).abs() / guess.error.unwrap()
    });
    let misses: Vec<f64> = misses.collect();
    let within = |share: f64| misses.iter().filter(|&&miss| miss <= share).count();
    // A normal distribution has 99.7% within three standard errors, and 68% within one.
    assert!(within(1.0) >= 196);
    assert!((115..=155).contains(&within(1.0 / 3.0)));
}

#[test]
fn the_first_estimated_size_is_repeatable_and_within_its_error() {
    let mut counter = NodeCounter::new(plain(15, "promising"));
    let guess = measure(plain(15, "promising"));
    assert!(covers(&guess.tries, &finish(|| counter.work()).tries));
    assert_eq!(guess, measure(plain(15, "promising")));
}

#[test]
fn three_strategies_place_the_same_queens_even_by_estimate() {
    for n in [12, 32] {
        let placed =
            ["promising", "arrays", "bitmask"].map(|name| measure(plain(n, name)).placements);
        assert_eq!(placed, [placed[0]; 3]);
    }
}

#[test]
fn a_lane_stops_where_single_steps_would() {
    for &strategy in STRATEGIES {
        let space = plain(if strategy.prunes() { 10 } else { 6 }, strategy.name);
        for goal in [Goal::FirstSolution, Goal::End] {
            let total = race(space, goal).stats().tries;
            for stride in [1, 7, 2500, 11_111] {
                let mut lane = Lane::new(space, goal, Measure::Tries).unwrap();
                let mut walker = Search::new(space).unwrap();
                for tries in (0..total + stride).step_by(stride as usize).take(3000) {
                    run(&mut lane, tries);
                    let stats = lane.search().stats();
                    assert_eq!(stats.tries, tries.min(total));
                    assert_eq!(lane.is_finished(), tries >= total);
                    while walker.stats().steps < stats.steps && walker.forward() {}
                    assert_eq!(&walker, lane.search());
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_lane_by_work_rests_on_the_last_verdict_that_it_can_pay_for(space in small_runs(), stride in 1..6000u64) {
        let mut lane = Lane::new(space, Goal::End, Measure::Work).unwrap();
        let mut walker = Search::new(space).unwrap();
        let mut expected = walker.clone();
        for allowance in (0..40).map(|turn| turn * stride) {
            while walker.stats().work <= allowance {
                if matches!(walker.phase(), Phase::Place | Phase::Prune | Phase::Solution | Phase::Done) {
                    expected = walker.clone();
                }
                if !walker.forward() {
                    break;
                }
            }
            run(&mut lane, allowance);
            assert_eq!(lane.search(), &expected);
        }
    }

    #[test]
    fn no_strategy_visits_more_than_the_full_tree(space in small_runs()) {
        assert!(measure(space).tries.value < top_down_nodes(&space.puzzle));
    }
}

#[test]
fn strategies_are_alike_exactly_where_their_runs_are() {
    let paths = |strategy: &StrategySpec, phases: &[Phase]| {
        let mut search = Search::new(plain(6, strategy.name)).unwrap();
        let mut paths = Vec::new();
        while search.forward() {
            if phases.contains(&search.phase()) {
                paths.push((search.phase(), search.path().to_vec()));
            }
        }
        paths
    };
    let safe_boards = paths(&named("promising"), &[Phase::Place]);
    let verdicts = [Phase::Place, Phase::Prune];
    for one in STRATEGIES {
        assert_eq!(
            one.places_safe_boards(),
            paths(one, &[Phase::Place]) == safe_boards
        );
        for other in STRATEGIES {
            assert_eq!(
                one.has_same_tree(other),
                paths(one, &verdicts) == paths(other, &verdicts)
            );
        }
    }
}

#[test]
fn a_lane_skips_through_brute_force() {
    let mut lane = Lane::new(plain(10, "brute"), Goal::End, Measure::Tries).unwrap();
    // A step costs 4, so walking there would take thousands of times this budget.
    assert!(lane.advance(9_876_543_210, 20_000_000));
    assert_eq!(lane.search().stats().tries, 9_876_543_210);
    assert!(Lane::new(plain(11, "brute"), Goal::End, Measure::Tries).is_none());
}
