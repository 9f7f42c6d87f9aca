// Why a square is as it is. `at` and `from` are squares as shown, such as "(1, 2)".
import { count } from './plural.js';

export const en = {
  free: (at: string) => `No placed queen attacks *${at}*.`,
  attacked: (at: string) => `*${at}* is attacked by:`,
  column: (from: string, col: number) => `${from}: same column, ${col}`,
  row: (from: string, row: number) => `${from}: same row, ${row}`,
  diagonal: (from: string, apart: number) =>
    `${from}: diagonal, ${count(apart, 'row')} and ${count(apart, 'column')} apart`,
  more: (others: number) => `and ${others} more`,
  later: 'Its turn comes after that queen is lifted.',
  queen: (at: string) => `A queen stands on *${at}*.`,
  pruned: (at: string) => `*${at}* was pruned. It is attacked by:`,
  backtracked: (at: string) =>
    `A queen stood on *${at}*. The search came back from below, and lifted it.`,
  blocked: (at: string) => `*${at}* is blocked, so it is never tried.`,
  pinned: (at: string) => `A queen is pinned on *${at}*.`,
  ruledOut: (at: string) => `*${at}* is never tried. A pinned queen attacks it:`,
  hint: 'Why? Arrow keys choose a square.',
  goal: (n: number, pinned: number, blocked: number) =>
    `Goal: *${count(n, 'queen')}* with no two attacking each other, ${[
      pinned ? `keeping ${count(pinned, 'pinned queen')}` : [],
      blocked ? `avoiding ${count(blocked, 'blocked square')}` : [],
    ]
      .flat()
      .join(' and ')}.`,
  pinsAttack: (from: string, at: string, line: 'row' | 'column' | 'diagonal') =>
    `The pinned queens on *${from}* and *${at}* share a ${line}, so there is no solution.`,
  done: (solutions: number) =>
    `The search is over. This board has *${solutions ? count(solutions, 'solution') : 'no solution'}*.`,
};
