// Squares as text, for options and links.
import { BadValue } from '../input/bad-value.js';
import { tidy } from '../input/typed-text.js';
import type { Puzzle } from './puzzle.js';
import type { Square } from './types.js';

/** Reads `0:2,1:3`. Throws a `BadValue`. */
export function parseSquares(text: string, option: string): Square[] {
  return (tidy(option, text).match(/[^\s,]+/g) ?? []).map((part) => {
    const [, row, col] = /^(\d+):(\d+)$/.exec(part) ?? [];
    if (!row || !col) throw new BadValue(option, part, { kind: 'squares' });
    return { row: Number(row), col: Number(col) };
  });
}

export function formatSquares(squares: readonly Square[]): string {
  return squares.map(({ row, col }) => `${row}:${col}`).join();
}

/** Throws a `BadValue` unless all the squares of one option suit the rest of the puzzle. */
export function checkSquares(puzzle: Puzzle, option: 'pinned' | 'blocked'): void {
  const { n } = puzzle;
  const outside = puzzle[option].find(({ row, col }) => row >= n || col >= n);
  if (outside) throw new BadValue(option, formatSquares([outside]), { kind: 'squares', n });
}
