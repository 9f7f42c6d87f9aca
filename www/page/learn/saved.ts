// Reads what a chapter saved. Each gives `undefined` for a value that is missing or damaged.
import type { Square } from '../../engine/types.js';
import { fieldsOf } from '../progress/store.js';

/** A whole number from 0 up to, but not including, `count`. */
export function savedIndex(value: unknown, count: number): number | undefined {
  const isIndex = typeof value === 'number' && Number.isInteger(value) && value >= 0;
  return isIndex && value < count ? value : undefined;
}

export function savedSquare(value: unknown, n: number): Square | undefined {
  const fields = fieldsOf(value);
  const [row, col] = [savedIndex(fields.row, n), savedIndex(fields.col, n)];
  return row === undefined || col === undefined ? undefined : { row, col };
}

export function savedList<T>(
  value: unknown,
  readItem: (item: unknown) => T | undefined,
): T[] | undefined {
  if (!Array.isArray(value)) return undefined;
  const items = value.map(readItem);
  return items.every((item) => item !== undefined) ? items : undefined;
}
