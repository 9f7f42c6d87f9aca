// Where each jump leads from a moment. Undefined where it leads nowhere.

import { END, type Target } from '../engine/position.js';
import { pathOf } from '../engine/snapshot.js';
import type { Moment } from '../trace/moment.js';
import { bitsOf } from '../util/bits.js';

export function previousSolution({ stats, event }: Moment): Target | undefined {
  const number = stats.solutions - (event.type === 'solution' ? 1 : 0);
  return number > 0 ? { kind: 'solution', number } : undefined;
}

export function nextSolution({ stats, event }: Moment): Target | undefined {
  return event.type === 'done' ? undefined : { kind: 'solution', number: stats.solutions + 1 };
}

/** Past the present node's whole subtree; or, if that is finished, past the next one's. */
export function stepOver(moment: Moment): Target | undefined {
  const { type } = moment.event;
  if (type === 'done') return undefined;
  const columns = pathOf(moment);
  const level = moment.levels.at(-1);
  if (type !== 'prune' && type !== 'backtrack' && level?.col !== null) return exitOf(columns);
  const parent = level?.col === null ? columns : columns.slice(0, -1);
  const next = bitsOf(level?.untried ?? 0)[0];
  return exitOf(next === undefined ? parent : [...parent, next]);
}

/** To where the call that is running returns. */
export function stepOut(moment: Moment): Target | undefined {
  if (moment.event.type === 'done') return undefined;
  return exitOf(pathOf(moment).slice(0, moment.inHand ? -1 : undefined));
}

function exitOf(columns: number[]): Target {
  return columns.length ? { kind: 'exit', columns } : END;
}
