import { expect, test } from 'vitest';
import { en } from '../../www/i18n/en.ts';
import { ko } from '../../www/i18n/ko.ts';

const files = import.meta.glob('../../www/**/*words.ts', { eager: true });
const tables = Object.entries(files).flatMap(([file, exports]) =>
  Object.values(exports).flatMap((table) => (table?.en ? [[file, table]] : [])),
);

const keysOf = (value, path = '') =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => keysOf(inner, `${path}.${key}`))
    : [`${path}: ${typeof value}`];

test('every file of words has a table', () => {
  expect(new Set(tables.map(([file]) => file))).toEqual(new Set(Object.keys(files)));
  expect(tables.length).toBeGreaterThan(1);
});

test.each([['the figure', { en, ko }], ...tables])(
  '%s has the same keys in both languages',
  (_, table) => {
    expect(keysOf(table.ko).sort()).toEqual(keysOf(table.en).sort());
  },
);
