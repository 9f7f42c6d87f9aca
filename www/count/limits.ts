import { checkWhole } from '../input/bad-value.js';
import { coreCount } from './threads.js';

export const MAX_N = 22;
const MAX_WORKERS = 256;

/** A smaller board is counted before a worker would have started. */
const SMALLEST_SHARED_N = 15;

export function checkN(n: number): number {
  return checkWhole('n', n, { kind: 'size', min: 0, max: MAX_N });
}

/** The number of workers that was asked for, or the default. */
export function chooseWorkers(n: number, workers?: number): number {
  if (workers !== undefined) {
    return checkWhole('workers', workers, { kind: 'size', min: 0, max: MAX_WORKERS });
  }
  return n < SMALLEST_SHARED_N ? 0 : Math.min(coreCount(), MAX_WORKERS);
}
