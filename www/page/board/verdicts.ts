// Checks the boards that a program printed.
import { attacksAmongPins } from '../../engine/attacks.js';
import { distinct } from '../../engine/board-text.js';
import { type Puzzle, plainPuzzle } from '../../engine/puzzle.js';
import type { Attack } from '../../engine/snapshot.js';
import type { Square } from '../../engine/types.js';
import { squaresFrom } from '../../engine/written-board.js';
import { BadValue } from '../../input/bad-value.js';
import { range } from '../../util/range.js';
import { isOnBoard } from './edits.js';
import type { Output, PrintedBoard } from './printed-boards.js';
import { slicer } from './slicer.js';

export type Fault =
  | { kind: 'ragged' }
  | { kind: 'size'; size: number }
  | { kind: 'outside'; square: Square }
  | { kind: 'attack'; attack: Attack }
  | { kind: 'empty'; row: number };

interface Checked {
  line: number;
  /** Its queens, as pins. */
  puzzle: Puzzle;
}

export interface Verdicts {
  invalid: (Checked & { fault: Fault })[];
  repeated: (Checked & { firstLine: number })[];
  /** The line of each different solution, by its columns joined with commas. */
  solutions: Map<string, number>;
}

/** Whether most boards count from 1, and whether some say otherwise. Grids count from nothing. */
export function guessBase({ n, boards }: Output): { base: number; isSure: boolean } {
  const countWith = (col: number) =>
    boards.filter(
      ({ board }) =>
        !(board instanceof BadValue) &&
        board.form !== 'grid' &&
        board.squares.some((square) => square.col === col),
    ).length;
  const [zeros, tops] = [countWith(0), countWith(n)];
  return { base: Number(tops > zeros), isSure: zeros === 0 || tops === 0 };
}

export async function checkBoards(
  output: Output,
  base: number,
  signal: AbortSignal,
): Promise<Verdicts> {
  const verdicts: Verdicts = { invalid: [], repeated: [], solutions: new Map() };
  const pause = slicer(signal);
  for (const { line, board } of output.boards) {
    await pause();
    const { puzzle, fault } = examine(board, output.n, base);
    const key = puzzle.pinned.map(({ col }) => col).join();
    const firstLine = verdicts.solutions.get(key);
    if (fault) verdicts.invalid.push({ line, puzzle, fault });
    else if (firstLine) verdicts.repeated.push({ line, puzzle, firstLine });
    else verdicts.solutions.set(key, line);
  }
  return verdicts;
}

function examine(
  board: PrintedBoard['board'],
  n: number,
  base: number,
): { puzzle: Puzzle; fault?: Fault } {
  if (board instanceof BadValue) return { puzzle: plainPuzzle(n), fault: { kind: 'ragged' } };
  const squares = distinct(squaresFrom(board, base)).sort((a, b) => a.row - b.row);
  const puzzle = { ...plainPuzzle(n), pinned: squares.filter((square) => isOnBoard(square, n)) };
  const { size = n } = board;
  if (size !== n) return { puzzle, fault: { kind: 'size', size } };
  const square = squares.find((square) => !isOnBoard(square, n));
  if (square) return { puzzle, fault: { kind: 'outside', square } };
  const [attack] = attacksAmongPins(puzzle);
  if (attack) return { puzzle, fault: { kind: 'attack', attack } };
  const row = range(n).find((row) => squares[row]?.row !== row);
  return row === undefined ? { puzzle } : { puzzle, fault: { kind: 'empty', row } };
}
