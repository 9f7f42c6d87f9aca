import { attacksAmong, attacksOn, openSquares, unprunedNodes } from './attacks.js';
import { type Attack, type Level, type Moment, squaresOf } from './snapshot.js';
import type { Square, State } from './types.js';
import type { Machine } from './wasm.js';

export function describeMoment(machine: Machine): Moment {
  const state: State = machine.state();
  const levels: Level[] = machine.levels();
  const { n, event } = state;
  const queens = squaresOf(state.queens);
  const inHand =
    'col' in event && event.type !== 'place' ? { row: event.row, col: event.col } : null;
  const filtered = inHand && 'wiped' in event ? [...queens, inHand] : queens;
  return {
    ...state,
    levels,
    inHand,
    attacks: shownAttacks(state, queens, inHand),
    open: openSquares(n, filtered),
    skipped: machine.skipped_nodes(),
    unpruned: unprunedNodes(n, n),
    below: unprunedNodes(n, n - queens.length - (inHand ? 1 : 0)) - 1,
  };
}

function shownAttacks(
  { strategy, event }: State,
  queens: Square[],
  inHand: Square | null,
): Attack[] {
  if (strategy === 'brute') return attacksAmong(queens);
  if (!inHand || event.type === 'try') return [];
  const compared = event.type === 'compare' ? queens.slice(0, event.other + 1) : queens;
  return attacksOn(inHand, compared);
}
