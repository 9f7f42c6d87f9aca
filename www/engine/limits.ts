import { checkWhole, type Sizes } from '../input/bad-value.js';
import type { Strategy, Unit } from './types.js';

export const STRATEGIES: readonly Strategy[] = [
  'brute',
  'promising',
  'arrays',
  'bitmask',
  'forward',
];
export const UNITS: readonly Unit[] = ['step', 'square', 'queen'];
export const MAX_N = 32;

export function maxN(strategy: Strategy): number {
  return strategy === 'brute' ? 10 : MAX_N;
}

export function sizesFor(strategy: Strategy): Sizes {
  const max = maxN(strategy);
  return { kind: 'size', min: 1, max, ...(max < MAX_N && { strategy }) };
}

export function checkSize(n: unknown, strategy: Strategy): number {
  return checkWhole('n', n, sizesFor(strategy));
}
