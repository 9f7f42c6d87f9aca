import { checkWhole, type Sizes } from '../input/bad-value.js';
import { LARGEST_N } from './generated/strategies.js';
import type { Strategy, Unit } from './types.js';

export const STRATEGIES = Object.keys(LARGEST_N) as readonly Strategy[];
export const DEFAULT_STRATEGY: Strategy = 'promising';
export const UNITS: readonly Unit[] = ['step', 'square', 'queen'];
export const MAX_N = Math.max(...Object.values(LARGEST_N));

export function maxN(strategy: Strategy): number {
  return LARGEST_N[strategy];
}

export function sizesFor(strategy: Strategy): Sizes {
  const max = maxN(strategy);
  return { kind: 'size', min: 1, max, ...(max < MAX_N && { strategy }) };
}

export function checkSize(n: unknown, strategy: Strategy): number {
  return checkWhole('n', n, sizesFor(strategy));
}
