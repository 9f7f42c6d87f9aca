// The options `pinned` and `blocked`, as text and as arrays.
import { BadValue } from '../input/bad-value.js';
import { tidy } from '../input/typed-text.js';
import { bitsOf } from '../util/bits.js';
import { hasSquare, masksOf, type Puzzle } from './puzzle.js';
import type { Square } from './types.js';
import { countsFromOne, readBoard, squaresFrom } from './written-board.js';

type SquaresOption = 'pinned' | 'blocked';

/** Up to here a link names each square, so that people can read it. */
const MOST_SPELLED_OUT = 32;

/** Reads any spelling of a board whose size is `n`. Throws a `BadValue`. */
export function parseSquares(text: string, option: string, n: number): Square[] {
  const tidied = tidy(option, text);
  const [, masks] = /^hex:([\da-f]{1,8}(\.[\da-f]{1,8})*)$/.exec(tidied) ?? [];
  if (masks) {
    return masks
      .split('.')
      .flatMap((mask, row) => bitsOf(Number.parseInt(mask, 16)).map((col) => ({ row, col })));
  }
  const board = readBoard(tidied, option);
  if (option === 'blocked' && board.crossed?.length) return board.crossed;
  return distinct(squaresFrom(board, Number(countsFromOne(board, n))));
}

/** `0:2,1:3`, or for many squares a mask for each row: `hex:4.8`. */
export function formatSquares(squares: readonly Square[]): string {
  if (squares.length <= MOST_SPELLED_OUT)
    return squares.map(({ row, col }) => `${row}:${col}`).join();
  return `hex:${masksOf(squares)
    .map((mask) => mask.toString(16))
    .join('.')}`;
}

/** Takes text, or an array of `{ row, col }`. Throws a `BadValue`. */
export function toSquares(value: unknown, option: SquaresOption, n: number): Square[] {
  if (typeof value === 'string') return parseSquares(value, option, n);
  const isIndex = (index: unknown) => Number.isInteger(index) && Number(index) >= 0;
  const items: Square[] = Array.isArray(value) ? [...value] : [];
  const bad = items.findIndex((item) => !isIndex(item?.row) || !isIndex(item?.col));
  if (Array.isArray(value) && bad < 0) return distinct(items.map(({ row, col }) => ({ row, col })));
  const given = bad < 0 ? value : items[bad];
  const shown = typeof given === 'object' ? JSON.stringify(given) : given;
  throw new RangeError(`${option} must be text, or an array of { row, col } from 0, not ${shown}.`);
}

/** Throws a `BadValue` unless all the squares of one option suit the rest of the puzzle. */
export function checkSquares(puzzle: Puzzle, option: SquaresOption): void {
  const { n, pinned, blocked } = puzzle;
  const outside = puzzle[option].find(({ row, col }) => row >= n || col >= n);
  if (outside) throw new BadValue(option, formatSquares([outside]), { kind: 'squares', n });
  const clash = option === 'pinned' && pinned.find((pin) => hasSquare(blocked, pin));
  if (clash) throw new BadValue(option, formatSquares([clash]), { kind: 'unblocked' });
}

export function distinct(squares: readonly Square[]): Square[] {
  return [...new Map(squares.map((square) => [`${square.row}:${square.col}`, square])).values()];
}
