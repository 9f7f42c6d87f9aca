import { type Snapshot, squaresOf } from '../engine/snapshot.js';
import type { FormulaLine } from '../trace/moment.js';

/** The formula of a step that reads alike in most strategies. */
export function sharedFormula({ event, n, stats, queens }: Snapshot): FormulaLine[] {
  const depth = squaresOf(queens).length;
  switch (event.type) {
    case 'start':
      return [{ code: 'Dfs(0)' }];
    case 'try':
      return [{ code: `col[${event.row}] = ${event.col}` }];
    case 'place':
      return [{ code: `Dfs(${depth - 1} + 1)` }];
    case 'solution':
      return [{ code: `row == N: ${n} == ${n}` }, { code: `ans = ${stats.solutions}` }];
    case 'backtrack':
      return [{ code: `Dfs(${depth + 1}) → Dfs(${depth})` }];
    case 'done':
      return [{ code: `ans = ${stats.solutions}` }];
    default:
      throw new Error(`The strategy has no formula for its step "${event.type}".`);
  }
}

/** The line that leaves a square when `test` holds. */
export function pruneFormula(test: string): FormulaLine[] {
  return [{ code: `if (${test}) continue`, fault: true }];
}

export function formatSet(columns: number[]): string {
  return columns.length > 8 ? `{${columns.slice(0, 7).join(', ')}, …}` : `{${columns.join(', ')}}`;
}
