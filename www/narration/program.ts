// Where the displayed program is at a step.
import { type Moment, squaresOf } from '../engine/snapshot.js';
import type { SearchEvent, Square } from '../engine/types.js';

/** The labels of the listing's lines that a step runs. */
export function labelsOf(event: SearchEvent): string[] {
  if (event.type !== 'compare') return [event.type];
  return event.conflict ? [event.conflict] : ['column', 'diagonal'];
}

export interface Frame {
  call: string;
  variables?: string;
  square?: Square;
}

/** The innermost call comes first. */
export function callStackOf({ event, levels, queens, strategy }: Moment): Frame[] {
  const frames: Frame[] = [{ call: 'main()' }];
  for (const [depth, { row, col }] of levels.entries()) {
    const variables = [strategy === 'forward' && `row=${row}`, col !== null && `i=${col}`]
      .filter(Boolean)
      .join(' ');
    frames.push({
      call: `Dfs(${depth})`,
      variables,
      square: col === null ? undefined : { row, col },
    });
  }
  const hasJustEntered = levels.length === squaresOf(queens).length && event.type !== 'done';
  if (hasJustEntered) frames.push({ call: `Dfs(${levels.length})` });
  if (event.type === 'compare') {
    const square = { row: event.other, col: queens[event.other] ?? 0 };
    frames.push({ call: `Promising(${event.row})`, variables: `k=${event.other}`, square });
  }
  if (event.type === 'filter') frames.push({ call: `Filter(${event.row})` });
  if (event.type === 'choose') frames.push({ call: 'Choose()' });
  if (event.type === 'check') frames.push({ call: 'Check()' });
  return frames.reverse();
}
