import type { Puzzle } from '../../engine/puzzle.js';
import { Run } from '../../engine/run.js';
import { TIME_LIMIT_MS } from './completions.js';
import { slicer } from './slicer.js';

export interface Found {
  /** `index` is the solution's number, from 1, when columns are tried from the left. */
  solutions: { index: number; columns: number[] }[];
  /** Whether these are all that are wanted, or which limit ended the list. */
  end: 'all' | 'count' | 'time';
}

/** The first solutions that `isWanted` accepts. Rejects if the signal aborts. */
export async function findSolutions(
  puzzle: Puzzle,
  isWanted: (columns: number[]) => boolean,
  limit: number,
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
      if (solutions.length > limit) return { solutions: solutions.slice(0, limit), end: 'count' };
      index++;
    }
    return { solutions, end: 'time' };
  } finally {
    run.dispose();
  }
}
