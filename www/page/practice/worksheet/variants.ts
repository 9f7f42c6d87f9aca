// Different exercises of about one length, so that neighbours cannot copy. No DOM.
import { START } from '../../../engine/position.js';
import { hasSquare, type Puzzle } from '../../../engine/puzzle.js';
import type { Square } from '../../../engine/types.js';
import { range } from '../../../util/range.js';
import { nextTask } from '../../../util/slices.js';
import { advanceTo, withSearchAt } from '../../small-search.js';
import { type Exercise, exerciseFor } from '../exercise.js';
import { STRATEGY } from '../setting.js';
import { fitsOnPage } from './calls.js';

export const MAX_VARIANTS = 60;
export const MAX_SEED = 9999;
/** How far a variant's tries may be from `triesFor(n)`. */
export const TOLERANCE = 2;
/** After this many boards in a row that give nothing new, there is little left to find. */
const MAX_FRUITLESS_BOARDS = 3000;
/** Few, so that a link is short enough to type. */
const MAX_BLOCKS = 4;
const MIN_BACKTRACKS = 2;
const BOARDS_PER_SLICE = 100;

/** About ten minutes by hand. */
export function triesFor(n: number): number {
  return 2 * n + 12;
}

/** Gives whole numbers below its argument. The recurrence is Park and Miller's. */
function randomFrom(seed: number): (count: number) => number {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  return (count) => {
    state = (state * 48_271) % modulus;
    return state % count;
  };
}

/** Adds a few pinned queens and blocked squares to those that the puzzle has. */
function vary({ n, ...given }: Puzzle, random: (count: number) => number): Puzzle {
  const [pinned, blocked] = [[...given.pinned], [...given.blocked]];
  const scatter = (squares: Square[], count: number) => {
    for (const square of range(count).map(() => ({ row: random(n), col: random(n) })))
      if (!hasSquare([...pinned, ...blocked], square)) squares.push(square);
  };
  scatter(pinned, random(Math.floor(n / 3) + 1));
  scatter(blocked, 1 + random(MAX_BLOCKS));
  return { n, pinned, blocked };
}

/** Whether the first solution takes about the right number of tries, and some backtracks. */
function hasRightLength(puzzle: Puzzle): boolean {
  const { event, stats } = withSearchAt(puzzle, STRATEGY, START, (search) => {
    advanceTo(search, { kind: 'solution', number: 1 });
    return search.state;
  });
  const isNear = Math.abs(stats.tries - triesFor(puzzle.n)) <= TOLERANCE;
  return event.type === 'solution' && stats.backtracks >= MIN_BACKTRACKS && isNear;
}

/**
 * Each runs from the start to its first solution, and no two try the same squares. A larger `count`
 * only adds to the list. It is shorter than `count` if the board has no more to offer.
 */
export async function makeVariants(
  puzzle: Puzzle,
  count: number,
  seed: number,
  signal?: AbortSignal,
): Promise<Exercise[]> {
  const random = randomFrom(seed);
  const variants = new Map<string, Exercise>();
  for (
    let boards = 1, latest = 0;
    variants.size < count && boards - latest < MAX_FRUITLESS_BOARDS;
    boards++
  ) {
    if (boards % BOARDS_PER_SLICE === 0) await nextTask();
    signal?.throwIfAborted();
    const varied = vary(puzzle, random);
    if (!hasRightLength(varied)) continue;
    const exercise = exerciseFor({ puzzle: varied });
    const tried = JSON.stringify(
      exercise.questions.flatMap((question) => (question.kind === 'square' ? question.square : [])),
    );
    if (variants.has(tried) || !fitsOnPage(exercise)) continue;
    variants.set(tried, exercise);
    latest = boards;
  }
  return [...variants.values()];
}
