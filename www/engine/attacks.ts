// The core's verdicts on any board. They work once `loadEngine` has finished.

import type { Puzzle } from './puzzle.js';
import type { Attack } from './snapshot.js';
import type { Square } from './types.js';
import {
  allowed_squares,
  bytesOf,
  conflict,
  family,
  open_squares,
  unpruned_nodes,
} from './wasm.js';

/** The attacks of these queens on a square. A queen does not attack its own square. */
export function attacksOn(to: Square, queens: readonly Square[]): Attack[] {
  return queens.flatMap((from) => {
    if (from.row === to.row && from.col === to.col) return [];
    const found = conflict(from.row, from.col, to.row, to.col) as Attack['conflict'] | undefined;
    return found ? [{ from, to, conflict: found }] : [];
  });
}

/** Each pair of these queens that attack each other, once. */
export function attacksAmong(queens: readonly Square[]): Attack[] {
  return queens.flatMap((queen, index) => attacksOn(queen, queens.slice(0, index)));
}

/** Two of any N + 1 queens share a row, so more pins would only add to the clutter. */
export function attacksAmongPins({ n, pinned }: Puzzle): Attack[] {
  return attacksAmong(pinned.slice(0, n + 1));
}

/** For each row, a mask of the squares that share no column or diagonal with a queen. */
export function openSquares(n: number, queens: readonly Square[]): number[] {
  return [...open_squares(n, bytesOf(queens))];
}

/** For each row, a mask of the squares that are neither blocked nor ruled out by a pinned queen. */
export function allowedSquares({ n, pinned, blocked }: Puzzle): number[] {
  return [...allowed_squares(n, bytesOf(pinned), bytesOf(blocked))];
}

/** Nodes of an unpruned subtree with this many rows to fill, its root included. */
export function unprunedNodes(n: number, rows: number): number {
  return unpruned_nodes(n, rows);
}

/** The same text for all rotations and reflections of a solution. */
export function familyOf(columns: readonly number[]): string {
  return family(new Uint8Array(columns)).join();
}
