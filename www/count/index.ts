import { checkTaskOptions } from '../input/task-options.js';
import { checkN, chooseWorkers } from './limits.js';
import { countInPool } from './pool.js';

export interface CountOptions {
  /** From 0 to 256. 0 counts on the calling thread, in slices. The default uses every core. */
  workers?: number | undefined;
  /** Stops the count, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Gets a fraction that rises to 1, about evenly in time. */
  onProgress?: ((fraction: number) => void) | undefined;
}

export interface CountResult {
  total: number;
  /** Counts rotations and reflections once. */
  distinct: number;
}

/** Counts the solutions on a board of `n` rows, from 0 to 22. */
export async function count(n: number, options: CountOptions = {}): Promise<CountResult> {
  const { workers, signal, onProgress } = checkTaskOptions(options);
  return countInPool(checkN(n), {
    workers: chooseWorkers(n, workers),
    signal,
    onProgress: ({ fraction }) => onProgress?.(fraction),
  });
}
