// Chapters 1 to 3. In a sentence, *this* is bold, ~this~ is coloured and `this` is code.
import { count } from './plural.js';

export const en = {
  problem: {
    text: [
      'A chess queen attacks every square in her *row*, her *column* and both of her *diagonals*.',
      'The puzzle: put N queens on an N×N board so that no two attack each other. The program counts all the ways to do that.',
      'Before you read any code, try it by hand, and notice what you do when you get stuck.',
    ],
    task: (n: number) => `Place ${n} queens so that no two attack each other.`,
    start: 'Choose a square to put a queen there. Choose it again to take her off.',
    going: (queens: number, free: number) =>
      `${count(queens, 'queen')} placed. The red squares are attacked, which leaves ~${count(free, 'safe square')}~.`,
    attack: {
      row: (a: string, b: string) => `*${a}* and *${b}* share a ~row~. Take one of them off.`,
      column: (a: string, b: string) => `*${a}* and *${b}* share a ~column~. Take one of them off.`,
      diagonal: (a: string, b: string) =>
        `*${a}* and *${b}* share a ~diagonal~. Take one of them off.`,
    },
    stuck:
      'No safe square is left. Take a queen back and try another square: that is ~backtracking~.',
    noMore: 'All the queens are on the board. Take one off first.',
    hints: {
      add: (at: string) => `One of the solutions has a queen on ~${at}~.`,
      remove: (at: string) =>
        `No solution fits the board as it stands. Take the queen off ~${at}~.`,
    },
    solved:
      '~A solution!~ Look at the rows: each has exactly one queen. The next chapter uses that.',
    clear: 'Clear',
    hint: 'Hint',
  },
  array: {
    text: [
      'Two queens in one row would attack each other, so a solution has *exactly one queen in each row*.',
      'The program therefore needs no grid. It only remembers each row’s column, in the array `col[]`.',
      '*The index is the row, and the value is the column.* An array cannot even describe two queens in one row, so rows never need a test.',
    ],
    task: (goal: string) => `Make the array read \`${goal}\`.`,
    start: 'Move a queen and the array follows. Change the array and the queen follows. Try both.',
    moved: (code: string, row: number, col: number) =>
      `\`${code}\` means that the queen of ~row ${row}~ stands in ~column ${col}~.`,
    solved: '~That is it.~ These few numbers are the whole board, and this board is a solution.',
  },
  diagonal: {
    text: [
      'Columns are easy: two queens share one when their values in `col[]` are equal.',
      'A diagonal goes one square sideways for each square down. So two queens share one exactly when their *row distance equals their column distance*. Here `k` is the upper queen’s row, and `row` the lower’s:',
    ],
    task: 'Put the queens on one diagonal, then on one that leans the other way.',
    rows: 'row distance',
    cols: 'column distance',
    apart: (rows: number, cols: number) =>
      `${count(rows, 'row')} and ${count(cols, 'column')} apart: ~no attack~. Drag a queen, or choose a square for the dashed one.`,
    row: 'They share a ~row~, which `col[]` rules out. Look for a diagonal.',
    column: 'They share a ~column~: the other test catches that. Look for a diagonal.',
    oneFound: (apart: number) =>
      `Both distances are ${apart}: ~a diagonal~. Now find one that leans the other way.`,
    solved: '~Both directions found.~ `abs` drops the sign, so one test covers left and right.',
  },
};
