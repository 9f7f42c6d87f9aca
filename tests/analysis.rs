use nqueens::analysis::{Amount, Goal, Lane, Measurement, PROBES, Prober, Profile, SEED, Tally};
use nqueens::search::{Phase, Search};
use nqueens::strategy::Strategy::{self, *};

const PRUNING: [Strategy; 4] = [Promising, Arrays, Bitmask, Forward];

fn finish(work: impl FnMut() -> Option<Profile>) -> Profile {
    std::iter::repeat_with(work).flatten().next().unwrap()
}

fn measure(n: u8, strategy: Strategy) -> Profile {
    let mut measurement = Measurement::new(n, strategy);
    finish(|| measurement.work())
}

fn estimate(n: u8, strategy: Strategy, probes: u32, seed: u64) -> Profile {
    let mut prober = Prober::new(n, strategy, probes, seed);
    finish(|| prober.work())
}

fn exactly(amount: &Amount) -> u64 {
    assert_eq!(amount.error, None);
    amount.value as u64
}

fn totals(profile: &Profile) -> [Amount; 3] {
    [profile.tries, profile.placements, profile.comparisons]
}

fn covers(estimate: &Amount, truth: &Amount) -> bool {
    (estimate.value - truth.value).abs() <= estimate.error.unwrap()
}

/// Runs in many small slices.
fn run(lane: &mut Lane, tries: u64) {
    while !lane.advance(tries, 500) {}
}

fn race(n: u8, strategy: Strategy, goal: Goal) -> Search {
    let mut lane = Lane::new(n, strategy, goal).unwrap();
    run(&mut lane, u64::MAX);
    assert!(lane.is_finished());
    lane.search().clone()
}

#[test]
fn promising_has_the_published_figures() {
    let rows = include_str!("fixtures/promising.txt").lines();
    for line in rows.filter(|line| !line.starts_with('#')) {
        let row: Vec<Option<u64>> = line.split(' ').map(|cell| cell.parse().ok()).collect();
        let n = row[0].unwrap() as u8;
        let [tries, placements, comparisons] = totals(&measure(n, Promising)).map(|a| exactly(&a));
        let first = race(n, Promising, Goal::FirstSolution).stats();
        let to_first = (first.solutions == 1).then_some(first.tries);
        let found = [Some(placements), to_first, Some(tries), Some(comparisons)];
        assert_eq!(found, row[1..5], "N = {n}");
    }
}

#[test]
fn eight_queens_have_the_known_trees() {
    // OEIS A319284: `bitmask` tries the safe boards and no others.
    let safe: Vec<u64> = measure(8, Bitmask).nodes.iter().map(exactly).collect();
    assert_eq!(safe, [1, 8, 42, 140, 344, 568, 550, 312, 92]);
    assert_eq!(exactly(&measure(8, Brute).tries) + 1, 19_173_961);
    let forward = measure(8, Forward);
    assert_eq!(exactly(&forward.tries), 1360);
    assert_eq!(exactly(&forward.placements), 1068);
    assert_eq!(race(8, Forward, Goal::FirstSolution).stats().tries, 75);
    assert_eq!(race(4, Brute, Goal::FirstSolution).stats().tries + 1, 155);
}

#[test]
fn a_profile_is_what_the_machine_counts() {
    for strategy in Strategy::ALL {
        // From N = 12 the top of the tree is expanded before the census takes over.
        let sizes: Vec<u8> = match strategy {
            Brute => (1..=6).collect(),
            Bitmask => (1..=13).collect(),
            _ => (1..=9).collect(),
        };
        for n in sizes {
            let mut search = Search::new(n, strategy).unwrap();
            let mut nodes = vec![0; usize::from(n) + 1];
            nodes[0] = 1;
            while search.forward() {
                nodes[search.path().len()] += u64::from(search.phase() == Phase::Try);
            }
            let (stats, profile) = (search.stats(), measure(n, strategy));
            let found: Vec<u64> = profile.nodes.iter().map(exactly).collect();
            assert_eq!(found, nodes, "{strategy:?}, N = {n}");
            assert_eq!(
                totals(&profile).map(|amount| exactly(&amount)),
                [stats.tries, stats.placements, stats.comparisons],
            );
        }
    }
}

#[test]
fn the_estimate_for_twelve_queens_is_within_its_error() {
    for strategy in PRUNING {
        let (guess, truth) = (estimate(12, strategy, PROBES, SEED), measure(12, strategy));
        let pairs = totals(&guess).into_iter().zip(totals(&truth));
        for (guess, truth) in pairs.chain(guess.nodes.iter().copied().zip(truth.nodes)) {
            assert!(covers(&guess, &truth), "{strategy:?}: {guess:?} {truth:?}");
        }
        assert!(guess.tries.error.unwrap() < 0.05 * guess.tries.value);
    }
}

#[test]
fn the_error_is_three_standard_errors() {
    let truth = measure(12, Promising).tries.value;
    let misses = (0..200).map(|seed| {
        let guess = estimate(12, Promising, 1000, seed).tries;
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
    let mut tally = Tally::new(15, Promising);
    let guess = measure(15, Promising);
    assert!(covers(&guess.tries, &finish(|| tally.work()).tries));
    assert_eq!(guess, measure(15, Promising));
}

#[test]
fn three_strategies_place_the_same_queens_even_by_estimate() {
    for n in [12, 32] {
        let placed = [Promising, Arrays, Bitmask].map(|strategy| measure(n, strategy).placements);
        assert_eq!(placed, [placed[0]; 3]);
    }
}

#[test]
fn a_lane_stops_where_single_steps_would() {
    for strategy in Strategy::ALL {
        let n = if strategy == Brute { 6 } else { 10 };
        for goal in [Goal::FirstSolution, Goal::End] {
            let total = race(n, strategy, goal).stats().tries;
            for stride in [1, 7, 2500, 11_111] {
                let mut lane = Lane::new(n, strategy, goal).unwrap();
                let mut walker = Search::new(n, strategy).unwrap();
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

#[test]
fn a_lane_skips_through_brute_force() {
    let mut lane = Lane::new(10, Brute, Goal::End).unwrap();
    // A step costs 4, so walking there would take thousands of times this budget.
    assert!(lane.advance(9_876_543_210, 20_000_000));
    assert_eq!(lane.search().stats().tries, 9_876_543_210);
    assert!(Lane::new(11, Brute, Goal::End).is_none());
}
