import { expect, test } from 'vitest';
import { formatSquares, parseSquares } from '../../www/engine/board-text.ts';
import { createSearch } from '../../www/engine/index.ts';
import { writeLink } from '../../www/options/link.ts';
import { range } from '../../www/util/range.ts';

const read = (text, n = 4, option = 'pinned') => formatSquares(parseSquares(text, option, n));

async function countOf(options) {
  const search = await createSearch(options);
  await search.seek('end');
  const { solutions } = search.state.stats;
  search.dispose();
  return solutions;
}

test.each([
  '0:1,1:3,2:0,3:2',
  '0:1 1:3; 2 : 0, 3:2,',
  '(0, 1), (1, 3), (2, 0), (3, 2)',
  '[[0,1],[1,3],[2,0],[3,2]]',
  '{0: 1, 1: 3, 2: 0, 3: 2}',
  '0,1 1,3 2,0 3,2',
  '0 1\r\n1 3\r\n2 0\r\n3 2\r\n',
  '[1, 3, 0, 2]',
  '(1, 3, 0, 2)',
  '1 3 0 2',
  '1\n3\n0\n2',
  '１，３，０，２',
  '2 4 1 3',
  '[".Q..", "...Q", "Q...", "..Q."]',
  '[“.Q..”, “…Q”, “Q…”, “..Q.”]',
  '[.Q.., ...Q, Q..., ..Q.]',
  '.Q..\n...Q\nQ...\n..Q.',
  '.Q.. ...Q Q... ..Q.',
  '.Q../...Q/Q.../..Q.',
  '- Q - -\n- - - Q\nQ - - -\n- - Q -',
  'X Q X X\nX X X Q\nQ X X X\nX X Q X',
  'O X O O\nO O O X\nX O O O\nO O X O',
  '0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0',
  '0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0',
  '0100\n0001\n1000\n0010',
  '[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]',
  'hex:2.8.1.4',
])('%j is the first solution of N = 4', (text) => {
  expect(read(text)).toBe('0:1,1:3,2:0,3:2');
});

test.each([
  ['', 4, ''],
  ['[]', 4, ''],
  ['(1, 3)', 4, '1:3'],
  ['[1, 3]', 4, '0:1,1:3'],
  ['[1, -1, _, 2]', 4, '0:1,3:2'],
  ['[1, None, null, 2]', 4, '0:1,3:2'],
  ['0:2,0:2', 4, '0:2'],
  ['2 4 1 3', 8, '0:2,1:4,2:1,3:3'],
  ['10 11', 12, '0:10,1:11'],
])('%j on N = %i is %j', (text, n, squares) => {
  expect(read(text, n)).toBe(squares);
});

test('one grid can give both the pins and the blocked squares', () => {
  expect(read('Q.#/.../*..', 3)).toBe('0:0');
  expect(read('Q.#/.../*..', 3, 'blocked')).toBe('0:2,2:0');
});

test.each([
  [{ pinned: '0:4' }, 'pinned must be squares with rows and columns from 0 to 3, not "0:4".'],
  [{ blocked: [{ row: 256, col: 0 }] }, /blocked must be .* 0 to 3, not "256:0"/],
  [
    { pinned: '.Q..\n..Q\nQ...' },
    'pinned must be a grid whose rows all have 4 squares, not "..Q".',
  ],
  [{ pinned: '1:1', blocked: '1:1' }, 'pinned must be squares that are not blocked, not "1:1".'],
  [{ pinned: '0:1,2' }, /pinned must be squares such as/],
  [{ pinned: '0:-1' }, /pinned must be squares such as/],
  [{ pinned: '1.5 2' }, /pinned must be squares such as/],
  [{ pinned: 'a1 b3' }, /not "a1"/],
  [{ pinned: [{ row: 0.5, col: 1 }] }, /array of \{ row, col \} from 0, not \{"row":0.5/],
  [{ pinned: [1, 3, 0, 2] }, /array of \{ row, col \}/],
  [{ blocked: 7 }, /blocked must be text/],
])('%j is refused', async (options, message) => {
  await expect(createSearch(options)).rejects.toThrow(message);
  await expect(createSearch(options)).rejects.toThrow(RangeError);
});

test('a fully blocked board fits in an option and a link', () => {
  const all = range(32).flatMap((row) => range(32).map((col) => ({ row, col })));
  expect(writeLink([['blocked', formatSquares(all)]]).length).toBeLessThan(310);
  for (const squares of [all, all.filter(({ row, col }) => row % 3 && (row + col) % 5)])
    expect(parseSquares(formatSquares(squares), 'blocked', 32)).toEqual(squares);
});

test('a pin in the first row of N = 8, and blocked long diagonals, give the known counts', async () => {
  const counts = range(8).map((col) => countOf({ n: 8, pinned: [{ row: 0, col }] }));
  expect(await Promise.all(counts)).toEqual([4, 8, 16, 18, 18, 16, 8, 4]);
  const blocked = range(8).map((row) => `${row}:${row},${row}:${7 - row}`);
  expect(await countOf({ n: 8, strategy: 'forward', blocked: blocked.join() })).toBe(12);
});
