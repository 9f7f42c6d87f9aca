// The line of code that ran, with its values filled in. Variables always count from 0.
import { type Moment, squaresOf } from '../engine/snapshot.js';
import type { Words } from '../locales/voice.js';
import { bitsOf } from '../util/bits.js';

export interface FormulaLine {
  label?: string;
  code: string;
  /** The test on this line found a conflict. */
  fault?: boolean;
}

export function formulaOf(moment: Moment, words: Words): FormulaLine[] {
  const { event, n, strategy, stats } = moment;
  const depth = squaresOf(moment.queens).length;
  const code = (text: string, fault = false) => [{ code: text, fault }];
  const set = (columns: number[]) =>
    columns.length > 8 ? `{${columns.slice(0, 7).join(', ')}, …}` : `{${columns.join(', ')}}`;
  switch (event.type) {
    case 'start':
      return code('Dfs(0)');
    case 'mask':
      return [...code('open = all & ~(cols | left | right)'), ...code(`     = ${set(event.open)}`)];
    case 'choose':
      return [
        ...code(`row = Choose() = ${event.row}`),
        ...code(`open[${event.row}] = ${set(event.open)}`),
      ];
    case 'try':
      return code(`col[${event.row}] = ${event.col}`);
    case 'compare': {
      const { row, col, other, conflict } = event;
      const queen = moment.queens[other];
      const [column, diagonal] = [conflict === 'column', conflict === 'diagonal'];
      return [
        {
          label: words.tests.column,
          code: `${queen} ${column ? '==' : '!='} ${col}`,
          fault: column,
        },
        {
          label: words.tests.diagonal,
          code: `${row} - ${other} ${diagonal ? '==' : '!='} abs(${col} - ${queen})`,
          fault: diagonal,
        },
      ];
    }
    case 'lookup': {
      const { row, col, column, sum, difference } = event;
      return [
        ...code(`usedCol[${col}]: ${column}  usedSum[${row}+${col}]: ${sum}`, column || sum),
        ...code(`usedDiff[${row}-${col}+${n}-1]: ${difference}`, difference),
      ];
    }
    case 'filter': {
      const counts = moment.open.flatMap((open, row) =>
        moment.queens[row] === null && row !== event.row ? bitsOf(open).length : [],
      );
      const fault = event.wiped.length > 0;
      return [
        ...code(`alive = Filter(${event.row}) = ${!fault}`, fault),
        ...(counts.length ? code(`min(count(open[r])) = ${Math.min(...counts)}`) : []),
      ];
    }
    case 'prune': {
      const test =
        strategy === 'promising'
          ? `!Promising(${event.row})`
          : strategy === 'arrays'
            ? 'used'
            : '!alive';
      return code(`if (${test}) continue`, true);
    }
    case 'place':
      return code(`Dfs(${depth - 1} + 1)`);
    case 'check':
      return code(`Check() = ${event.safe}`, !event.safe);
    case 'solution':
      return [
        ...code(`${strategy === 'forward' ? 'depth' : 'row'} == N: ${n} == ${n}`),
        ...code(`ans = ${stats.solutions}`),
      ];
    case 'backtrack':
      return code(`Dfs(${depth + 1}) → Dfs(${depth})`);
    case 'done':
      return code(`ans = ${stats.solutions}`);
  }
}
