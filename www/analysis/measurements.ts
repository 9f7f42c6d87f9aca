import { maxN } from '../engine/limits.js';
import { type Puzzle, runKey } from '../engine/puzzle.js';
import type { Strategy } from '../engine/types.js';
import { nextTask } from '../util/slices.js';
import {
  createMeasurer,
  createRacer,
  type Goal,
  type Profile,
  SLICE_MS,
  type Standing,
  type Totals,
} from './wasm.js';

/** Works out the sizes of searches in the background, a slice at a time, and keeps them. */
export class Measurements {
  /** Rises with each new measurement. */
  version = 0;
  readonly #profiles = new Map<string, Profile>();
  readonly #firsts = new Map<string, Totals>();
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  profile(puzzle: Puzzle, strategy: Strategy): Profile | undefined {
    return this.#profiles.get(runKey(puzzle, strategy));
  }

  /** Undefined until known, and for the first solution of a board beyond the strategy's limit. */
  totals(puzzle: Puzzle, strategy: Strategy, goal: Goal): Totals | undefined {
    return (goal === 'end' ? this.#profiles : this.#firsts).get(runKey(puzzle, strategy));
  }

  /** Resolves when all are known, which is soon at any size, or at the first slice after an abort. */
  async measureWholeSearches(
    puzzles: readonly Puzzle[],
    strategies: readonly Strategy[],
    signal: AbortSignal,
  ): Promise<void> {
    for (const puzzle of puzzles) {
      for (const name of strategies)
        await this.#fill(this.#profiles, runKey(puzzle, name), signal, () =>
          wholeSearch(puzzle, name),
        );
    }
  }

  /** As above, but it may take years. One can take far longer than another, so they take turns. */
  async findFirstSolutions(
    puzzle: Puzzle,
    strategies: readonly Strategy[],
    signal: AbortSignal,
  ): Promise<void> {
    const find = (name: Strategy) =>
      this.#fill(this.#firsts, runKey(puzzle, name), signal, () => firstSolution(puzzle, name));
    await Promise.all(strategies.filter((name) => puzzle.n <= maxN(name)).map(find));
  }

  async #fill<T>(known: Map<string, T>, key: string, signal: AbortSignal, start: () => Job<T>) {
    if (signal.aborted || known.has(key)) return;
    const job = start();
    let result: T | undefined;
    while (!result && !signal.aborted) {
      await nextTask();
      result = job.slice();
    }
    job.free();
    if (!result) return;
    known.set(key, result);
    this.version++;
    this.#changed();
  }
}

interface Job<T> {
  slice(): T | undefined;
  free(): void;
}

function wholeSearch(puzzle: Puzzle, strategy: Strategy): Job<Profile> {
  const measurer = createMeasurer(puzzle, strategy);
  return { slice: () => measurer.run(SLICE_MS), free: () => measurer.free() };
}

function firstSolution(puzzle: Puzzle, strategy: Strategy): Job<Totals> {
  const racer = createRacer(puzzle, strategy, 'solution:1', 'tries');
  const totalsOf = ({ tries, placements, comparisons, work }: Standing) => ({
    tries: { value: tries },
    placements: { value: placements },
    comparisons: { value: comparisons },
    work: { value: work },
  });
  return {
    slice: () => (racer.advance(Infinity, SLICE_MS) ? totalsOf(racer.standing()) : undefined),
    free: () => racer.free(),
  };
}
