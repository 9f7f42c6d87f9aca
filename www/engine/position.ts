import { BadValue } from '../input/bad-value.js';
import { parseNumber, tidy } from '../input/typed-text.js';
import { MAX_N } from './limits.js';
import type { TraceState } from './types.js';

/** A position that has been read. `exit`, the last step of a node's subtree, has no public name. */
export type Target =
  | { kind: 'end' }
  | { kind: 'step' | 'solution'; number: number }
  | { kind: 'node' | 'exit'; columns: number[] };

export const START: Target = { kind: 'step', number: 0 };
export const END: Target = { kind: 'end' };

export function parsePosition(position: unknown, option = 'position'): Target {
  const text = tidy(option, String(position));
  if (text === 'start') return START;
  if (text === 'end') return END;
  const [, kind, rest = text] = /^(solution|node)\s*:\s*(.*)$/.exec(text) ?? [];
  if (kind === 'node') {
    const columns = rest.split(/\s*,\s*/).map(parseNumber);
    if (columns.every((col) => Number.isInteger(col) && col < MAX_N)) return { kind, columns };
  } else {
    const number = parseNumber(rest);
    if (Number.isSafeInteger(number) && !(kind && number === 0)) {
      return { kind: kind ? 'solution' : 'step', number };
    }
  }
  throw new BadValue(option, position, { kind: 'position' });
}

export function formatTarget(target: Target): string {
  if ('columns' in target) return `${target.kind}:${target.columns.join(',')}`;
  if (target.kind === 'end') return 'end';
  if (target.kind === 'solution') return `solution:${target.number}`;
  return target.number === 0 ? 'start' : String(target.number);
}

/** The error for a target that a run does not have. `last` is the state at its end. */
export function missingPosition(target: Target, last: TraceState): BadValue {
  const run = { kind: 'run', steps: last.step, solutions: last.stats.solutions } as const;
  return new BadValue(
    'position',
    formatTarget(target),
    'columns' in target ? { kind: 'node' } : run,
  );
}
