import { beforeAll, expect, test } from 'vitest';
import { familyOf } from '../../www/engine/attacks.ts';
import { formatSquares } from '../../www/engine/board-text.ts';
import { plainPuzzle } from '../../www/engine/puzzle.ts';
import { loadEngine } from '../../www/engine/wasm.ts';
import { cleanText } from '../../www/page/board/clean-text.ts';
import { findSolutions } from '../../www/page/board/find-solutions.ts';
import { boardsIn } from '../../www/page/board/printed-boards.ts';
import { onlyBoard, readingsOf } from '../../www/page/board/readings.ts';
import { checkBoards, guessBase } from '../../www/page/board/verdicts.ts';

const { signal } = new AbortController();
let solutions;

beforeAll(async () => {
  await loadEngine();
  const found = await findSolutions(plainPuzzle(8), () => true, 100, signal);
  solutions = found.solutions.map(({ columns }) => columns);
});

function verdictsOn(text) {
  const output = boardsIn(cleanText(text));
  return checkBoards(output, guessBase(output).base, signal);
}

function readingsIn(text, n = 8, base = 0) {
  const clean = cleanText(text);
  return readingsOf(onlyBoard(clean, boardsIn(clean)), n, base).map(({ puzzle }) =>
    `${puzzle.n} ${formatSquares(puzzle.pinned)} ${formatSquares(puzzle.blocked)}`.trim(),
  );
}

const rowsOf = (columns, queen = 'Q', empty = '.', between = '') =>
  columns.map((col) => columns.map((_, at) => (at === col ? queen : empty)).join(between));
const each =
  (print, between = '\n') =>
  (boards) =>
    boards.map(print).join(between);
const fromOne = (columns) => columns.map((col) => col + 1);

const PRINTERS = {
  'lists with a total': (boards) => `${each((board) => board.join(' '))(boards)}\n92\n`,
  'labelled lists from 1': each((board, k) => `Solution ${k + 1}: [${fromOne(board).join(', ')}]`),
  'Korean labels': each((board, k) => `${k + 1}번째 해: ${board.join(',')}`, '\r\n'),
  'numbered lines': each((board, k) => `${k + 1}. ${board.join('\t')}`),
  'digits run together': each((board) => fromOne(board).join('')),
  semicolons: each((board) => board.join(';')),
  'quoted numbers': each((board) => JSON.stringify(board.map(String))),
  floats: each((board) => board.map((col) => col.toFixed(1)).join(' ')),
  "NumPy's grids": each((board) => `[[${rowsOf(board, '1.', '0.', ' ').join(']\n [')}]]`),
  'nested lists': (boards) => JSON.stringify(boards),
  'lists that a console wrapped': each((b) => `[\n  ${b.slice(0, 4)},\n  ${b.slice(4)}\n]`),
  'lists of strings': (boards) => JSON.stringify(boards.map((board) => rowsOf(board))),
  'indented JSON': (boards) =>
    JSON.stringify(
      boards.map((board) => rowsOf(board)),
      null,
      2,
    ),
  "Java's lists": (boards) => `[${each((board) => `[${rowsOf(board).join(', ')}]`, ', ')(boards)}]`,
  'grids without a gap': each((board) => rowsOf(board).join('\n')),
  'grids with headings': each((b, k) => `Solution #${k}\n${rowsOf(b, 'Q', '-', ' ').join('\n')}\n`),
  'grids with rules': each((board) => rowsOf(board, 'Q', '*').join('\n'), '\n--------\n'),
  'grids of 0 and 1': each((board) => rowsOf(board, 1, 0, ' ').join('\n'), '\n\n'),
  'nested 0 and 1': each((board) => `[[${rowsOf(board, 1, 0, ', ').join('], [')}]]`),
  'numbered, double-spaced grids': each(
    (board) =>
      `\t1\t2\t3\t4\t5\t6\t7\t8\n\n${each((row, k) => `${k + 1}\t${row}`, '\n\n')(rowsOf(board, 'Q', '-', '\t'))}\n`,
  ),
  'drawn tables': each((b) => each((row) => `| ${row} |\n+---+---+`)(rowsOf(b, 'Q', ' ', ' | '))),
  'bracketed cells': each((board) => each((row) => `[${row}]`)(rowsOf(board, 'Q', ' ', ']['))),
  'coloured queens': each((board) => rowsOf(board, '\x1b[31m♛\x1b[0m', '·', ' ').join('\n')),
  'pairs on a line': each((board) => board.map((col, row) => `(${row}, ${col})`).join(', ')),
  'pairs from 1, one a line': each((board) => each((col, row) => `${row + 1} ${col + 1}`)(board)),
  'options as links have them': each((board) => board.map((col, row) => `${row}:${col}`).join()),
};

test.each(Object.entries(PRINTERS))('finds the faults in %s', async (_, print) => {
  const wrong = [0, 4, 7, 5, 2, 6, 3, 1];
  const verdicts = await verdictsOn(print([...solutions.slice(1), wrong, solutions[5]]));
  expect([...verdicts.solutions.keys()]).toEqual(solutions.slice(1).map(String));
  expect(verdicts.invalid.map(({ puzzle }) => puzzle.pinned.map(({ col }) => col))).toEqual([
    wrong,
  ]);
  expect(verdicts.repeated).toHaveLength(1);
});

test('names each fault and its line', async () => {
  const lists = await verdictsOn('1 3 0 2\n0 0 0 0\n1 3 0\n1 3 -1 2\n1 3 0 7\n1 3 0 2');
  expect(lists.invalid).toMatchObject([
    { line: 2, fault: { kind: 'attack', attack: { conflict: 'column' } } },
    { line: 3, fault: { kind: 'size', size: 3 } },
    { line: 4, fault: { kind: 'empty', row: 2 } },
    { line: 5, fault: { kind: 'outside', square: { row: 3, col: 7 } } },
  ]);
  expect(lists.repeated).toMatchObject([{ line: 6, firstLine: 1 }]);
  const grids = await verdictsOn(
    '.Q..\n...Q\nQ...\n\n.Q..\n..Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..',
  );
  expect(grids.invalid).toMatchObject([
    { line: 1, fault: { kind: 'empty', row: 3 } },
    { line: 5, fault: { kind: 'ragged' } },
  ]);
  expect([...grids.solutions]).toEqual([['2,0,3,1', 10]]);
});

test.each([
  ['0:2,1:3', ['8 0:2,1:3']],
  ['(1, 2), (2, 4)', ['8 1:2,2:4', '8 0:1,1:3']],
  ['(0, 1), (0, 3)', ['8 0:1,0:3']],
  ['[1, 3, 0, 2]', ['4 0:1,1:3,2:0,3:2', '8 0:1,1:3,2:0,3:2']],
  ['2 4 1 3', ['4 0:1,1:3,2:0,3:2', '8 0:2,1:4,2:1,3:3', '8 0:1,1:3,2:0,3:2']],
  ['2 4 0 0', ['4 0:1,1:3', '8 0:2,1:4,2:0,3:0', '8 0:1,1:3']],
  ['col = [0, -1, _, 7]', ['8 0:0,3:7']],
  ['Solution 1:\n.Q..\n...Q\nQ...\n..Q.\nTotal: 1', ['4 0:1,1:3,2:0,3:2']],
  ['Q..\n.#.\n...', ['3 0:0 1:1', '3 0:0']],
  ['*..\n...\n...', ['3 0:0', '3  0:0']],
])('offers these readings of %j', (text, readings) => {
  expect(readingsIn(text)).toEqual(readings);
});

test.each(
  [
    ['(0, 9)', { kind: 'squares', n: 8 }],
    ['.Q..\n..Q\nQ...\n..Q.', { kind: 'grid', width: 4 }],
    ['0:1, 1:x', { kind: 'squares' }],
    ['(0, 1),\n(1, x)', { kind: 'squares' }],
    ['Q'.repeat(900_000), { kind: 'size', min: 1, max: 32 }],
    [`:${'1'.repeat(900_000)}x`, expect.anything()],
  ].map(([text, accepted]) => [text.slice(0, 20), text, accepted]),
)('refuses %j', (_, text, accepted) => {
  expect(() => readingsIn(text)).toThrow(expect.objectContaining({ accepted }));
});

test('lists solutions up to a limit', async () => {
  expect(solutions).toHaveLength(92);
  expect(new Set(solutions.map(familyOf)).size).toBe(12);
  const first = await findSolutions(plainPuzzle(8), () => true, 91, signal);
  expect(first).toMatchObject({ end: 'count', solutions: { length: 91 } });
});
