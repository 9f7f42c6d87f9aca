import type { ProgramEvent, Value } from '../../recording/format.js';

/** With more changed elements than this, the whole array is the shorter thing to record. */
const MOST_ITEMS = 8;

function differences(old: Value, now: Value, path: number[], found: [number[], Value][]): void {
  if (Array.isArray(old) && Array.isArray(now) && old.length === now.length) {
    now.forEach((item, index) => {
      if (item !== old[index]) differences(old[index] ?? null, item, [...path, index], found);
    });
  } else if (old !== now && JSON.stringify(old) !== JSON.stringify(now)) {
    found.push([path, now]);
  }
}

/** The events that turn a variable's old value, if it had one, into its present one. */
export function changes(
  frame: number,
  name: string,
  old: Value | undefined,
  now: Value,
): ProgramEvent[] {
  const found: [number[], Value][] = [];
  if (old !== undefined) differences(old, now, [], found);
  const isWhole = old === undefined || found.length > MOST_ITEMS || found[0]?.[0].length === 0;
  if (isWhole) return [['set', frame, name, now]];
  return found.map(([path, value]) => ['item', frame, name, path, value]);
}
