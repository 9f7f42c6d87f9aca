import type { Square } from './types.js';

/** What is to be solved: a board size, with the queens that must stay and the squares to avoid. */
export interface Puzzle {
  n: number;
  pinned: readonly Square[];
  blocked: readonly Square[];
}

export function plainPuzzle(n: number): Puzzle {
  return { n, pinned: [], blocked: [] };
}

export function isPlain({ pinned, blocked }: Puzzle): boolean {
  return pinned.length + blocked.length === 0;
}

/** A run's whole identity. Two runs with the same key have the same steps and pictures. */
export function runKey({ n, pinned, blocked }: Puzzle, strategy: string): string {
  const numbers = (squares: readonly Square[]) =>
    squares.map(({ row, col }) => row * n + col).sort((a, b) => a - b);
  return [strategy, n, numbers(pinned), numbers(blocked)].join('/');
}
