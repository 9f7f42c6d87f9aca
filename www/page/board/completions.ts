// Counting and listing a puzzle's solutions in short slices, between the page's other tasks.
import { END } from '../../engine/position.js';
import type { Puzzle } from '../../engine/puzzle.js';
import { Run } from '../../engine/run.js';
import type { Strategy } from '../../engine/types.js';
import { nextTask } from '../../util/slices.js';

/** No work that nobody asked for goes on for longer. */
export const TIME_LIMIT_MS = 3000;
const REPORT_MS = 250;
/** Above this, forward checking often meets a solution or a dead end far sooner than the masks. */
const LARGEST_FOR_MASKS_ALONE = 16;

/** The number of a puzzle's solutions, as far as it is known. */
export class Completions {
  found = 0;
  status: 'counting' | 'paused' | 'done' = 'counting';
  readonly #runs: Run[];
  readonly #onChange: () => void;
  #isDisposed = false;

  constructor(puzzle: Puzzle, onChange: () => void) {
    const strategies: Strategy[] =
      puzzle.n > LARGEST_FOR_MASKS_ALONE ? ['bitmask', 'forward'] : ['bitmask'];
    this.#runs = strategies.map((strategy) => new Run(puzzle, strategy));
    this.#onChange = onChange;
    this.#count(TIME_LIMIT_MS);
  }

  /** Counts on without a limit. */
  resume(): void {
    if (this.status !== 'paused') return;
    this.status = 'counting';
    this.#count(Infinity);
    this.#onChange();
  }

  dispose(): void {
    this.#isDisposed = true;
    for (const run of this.#runs) run.dispose();
  }

  async #count(limit: number): Promise<void> {
    const started = performance.now();
    let reported = started;
    for (let turn = 0; this.status === 'counting'; turn++) {
      await nextTask();
      if (this.#isDisposed) return;
      const run = this.#runs[turn % this.#runs.length] as Run;
      if (run.advance(END)) this.status = 'done';
      else if (performance.now() - started > limit) this.status = 'paused';
      this.found = Math.max(this.found, run.state.stats.solutions);
      if (this.status === 'counting' && performance.now() - reported < REPORT_MS) continue;
      reported = performance.now();
      this.#onChange();
    }
  }
}

export interface Found {
  /** `index` is the solution's number, from 1, when columns are tried from the left. */
  solutions: { index: number; columns: number[] }[];
  /** Whether these are all that are wanted, or which limit ended the list. */
  end: 'all' | 'most' | 'time';
}

/** The first solutions that `isWanted` accepts. Rejects if the signal aborts. */
export async function findSolutions(
  puzzle: Puzzle,
  isWanted: (columns: number[]) => boolean,
  most: number,
  signal: AbortSignal,
): Promise<Found> {
  const solutions: Found['solutions'] = [];
  const deadline = performance.now() + TIME_LIMIT_MS;
  const run = new Run(puzzle, 'bitmask');
  const pause = slicer(signal);
  try {
    for (let index = 1; performance.now() < deadline; await pause()) {
      const arrived = run.advance({ kind: 'solution', number: index });
      if (arrived === false) return { solutions, end: 'all' };
      if (!arrived) continue;
      const columns = run.state.queens.map(Number);
      if (isWanted(columns)) solutions.push({ index, columns });
      if (solutions.length > most) return { solutions: solutions.slice(0, most), end: 'most' };
      index++;
    }
    return { solutions, end: 'time' };
  } finally {
    run.dispose();
  }
}

const SLICE_MS = 8;

/** Await its result in a long loop: it lets the page run now and then, and throws on an abort. */
export function slicer(signal: AbortSignal): () => Promise<void> {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart > SLICE_MS) {
      await nextTask();
      sliceStart = performance.now();
    }
    signal.throwIfAborted();
  };
}
