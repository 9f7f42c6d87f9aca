// The puzzles that one pasted board can stand for.
import { distinct } from '../../engine/board-text.js';
import { MAX_N } from '../../engine/limits.js';
import { type Puzzle, plainPuzzle } from '../../engine/puzzle.js';
import { readBoard, squaresFrom, type WrittenBoard } from '../../engine/written-board.js';
import { BadValue, checkWhole } from '../../input/bad-value.js';
import { isOnBoard } from './edits.js';
import type { Output } from './printed-boards.js';

export interface Reading {
  puzzle: Puzzle;
  /** What the text's numbers count from, or what a grid's signs stand for. */
  way: 'fromZero' | 'fromOne' | 'queens' | 'blocked';
}

/** A shorter list is more likely the first rows of the present board than a whole one. */
const SMALLEST_WHOLE = 4;

export function checkBoardSize(n: number): number {
  return checkWhole('N', n, { kind: 'size', min: 1, max: MAX_N });
}

/** The whole text as one board, or else the one board among other lines. Throws a `BadValue`. */
export function onlyBoard(text: string, { boards: [found] }: Output): WrittenBoard {
  try {
    return readBoard(text, 'board');
  } catch (error) {
    const board = found?.board;
    if (board instanceof BadValue) throw board;
    if (!board) throw error;
    if (board.form !== 'pairs') return board;
    // Any pair makes a board, so only a heading may be left out: more could hide a mistyped pair.
    return readBoard(text.replace(/^[^\d(]+\d* ?[:=\n]/, ''), 'board');
  }
}

/**
 * The likeliest reading first. `n` is the present size, and `base` the reader's first number.
 * Throws a `BadValue` if there is none.
 */
export function readingsOf(board: WrittenBoard, n: number, base: number): Reading[] {
  if (board.form === 'grid') return gridReadings(board);
  const { squares, size = squares.length } = board;
  if (board.form === 'columns') checkBoardSize(size);
  const hasRowEach = board.size ?? new Set(squares.map(({ row }) => row)).size === size;
  const own = hasRowEach && size >= SMALLEST_WHOLE && size <= MAX_N ? [size] : [];
  // Those who count from 1 leave 0 in an empty row. A single 0 is far more likely a column.
  const zeros = board.form === 'columns' ? squares.filter(({ col }) => col === 0) : [];
  const filled = zeros.length > 1 ? squares.filter(({ col }) => col > 0) : squares;
  const readings = [...new Set([...own, n])].flatMap((n) =>
    [base, 1 - base].flatMap((base): Reading | [] => {
      const pinned = distinct(squaresFrom({ ...board, squares: base ? filled : squares }, base));
      if (!pinned.every((square) => isOnBoard(square, n))) return [];
      return { puzzle: { n, pinned, blocked: [] }, way: base ? 'fromOne' : 'fromZero' };
    }),
  );
  if (readings.length) return readings;
  const largest = Math.max(n, ...own);
  const outside = squares.find((square) => !isOnBoard(square, largest));
  throw new BadValue('board', `${outside?.row}:${outside?.col}`, { kind: 'squares', n: largest });
}

function gridReadings({ squares, crossed = [], size = 0 }: WrittenBoard): Reading[] {
  const empty = plainPuzzle(checkBoardSize(size));
  const queens: Reading = { puzzle: { ...empty, pinned: squares }, way: 'queens' };
  if (crossed.length === 0) return [queens];
  const areSame = crossed === squares;
  const blocked: Reading = {
    puzzle: { ...empty, pinned: areSame ? [] : squares, blocked: crossed },
    way: 'blocked',
  };
  // Many programs print a cross on every square without a queen.
  const fillsBoard = crossed.length + squares.length === size * size;
  return (areSame ? crossed.length <= size : fillsBoard) ? [queens, blocked] : [blocked, queens];
}
