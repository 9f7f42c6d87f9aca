import { maxN } from '../engine/limits.js';
import type { Strategy } from '../engine/types.js';
import { nextTask } from '../util/slices.js';
import {
  type Goal,
  Measurer,
  type Profile,
  Racer,
  SLICE_MS,
  type Standing,
  type Totals,
} from './wasm.js';

export interface Question {
  n: number;
  strategies: readonly Strategy[];
  goal: Goal;
  /** The sizes whose whole searches are wanted as well. */
  sizes: readonly number[];
}

/** Works out the sizes of searches in the background, a slice at a time, and keeps them. */
export class Figures {
  /** Rises with each new figure. */
  version = 0;
  readonly #profiles = new Map<string, Profile>();
  readonly #firsts = new Map<string, Totals>();
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  profile(strategy: Strategy, n: number): Profile | undefined {
    return this.#profiles.get(strategy + n);
  }

  /** Undefined until known, and for the first solution of a board beyond the strategy's limit. */
  totals(strategy: Strategy, n: number, goal: Goal): Totals | undefined {
    return (goal === 'end' ? this.#profiles : this.#firsts).get(strategy + n);
  }

  /** Resolves when all is known, or at the first slice after an abort. */
  async answer({ n, strategies, goal, sizes }: Question, signal: AbortSignal): Promise<void> {
    const measureAll = async () => {
      for (const size of [n, ...sizes]) {
        for (const name of strategies)
          await this.#fill(this.#profiles, name + size, signal, () => wholeSearch(size, name));
      }
    };
    // One first solution can take far longer than another, so they take turns.
    const firsts = strategies
      .filter((name) => goal !== 'end' && n <= maxN(name))
      .map((name) => this.#fill(this.#firsts, name + n, signal, () => firstSolution(n, name)));
    await Promise.all([...firsts, measureAll()]);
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

function wholeSearch(n: number, strategy: Strategy): Job<Profile> {
  const measurer = new Measurer(n, strategy);
  return { slice: () => measurer.run(SLICE_MS), free: () => measurer.free() };
}

function firstSolution(n: number, strategy: Strategy): Job<Totals> {
  const racer = new Racer(n, strategy, false);
  const totalsOf = ({ tries, placements, comparisons }: Standing) => ({
    tries: { value: tries },
    placements: { value: placements },
    comparisons: { value: comparisons },
  });
  return {
    slice: () => (racer.advance(Infinity, SLICE_MS) ? totalsOf(racer.standing()) : undefined),
    free: () => racer.free(),
  };
}
