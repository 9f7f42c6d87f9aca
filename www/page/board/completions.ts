// Counting a puzzle's solutions in short slices, between the page's other tasks.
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
