import { checkChoice } from '../input/bad-value.js';
import { checkTaskOptions } from '../input/task-options.js';
import { checkSize, DEFAULT_STRATEGY, STRATEGIES, UNITS } from './limits.js';
import { parsePosition } from './position.js';
import { plainPuzzle } from './puzzle.js';
import { Run } from './run.js';
import type { Search, Strategy } from './types.js';
import { loadEngine } from './wasm.js';

export type {
  Attacker,
  Conflict,
  Position,
  Search,
  SearchEvent,
  SeekOptions,
  State,
  Stats,
  Strategy,
  Unit,
} from './types.js';

export interface SearchOptions {
  /** The board size: 1 to 32, or 1 to 10 for `brute`. The default is 4. */
  n?: number;
  /** The default is `promising`. */
  strategy?: Strategy;
}

/** A search at step 0. Bad values reject with a `RangeError`. */
export async function createSearch(options: SearchOptions = {}): Promise<Search> {
  if (typeof options !== 'object' || !options) {
    throw new RangeError('options must be an object, such as { n: 8 }.');
  }
  const { n = 4, strategy = DEFAULT_STRATEGY } = options;
  checkSize(n, checkChoice('strategy', strategy, STRATEGIES));
  await loadEngine();
  const run = new Run(plainPuzzle(n), strategy);
  return {
    get state() {
      return run.state;
    },
    step: (unit = 'step') => run.step(checkChoice('unit', unit, UNITS)),
    back: (unit = 'step') => run.back(checkChoice('unit', unit, UNITS)),
    seek: async (position, options) => run.seek(parsePosition(position), checkTaskOptions(options)),
    dispose: () => run.dispose(),
  };
}
