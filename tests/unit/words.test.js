import { expect, test } from 'vitest';

const files = import.meta.glob('../../www/locales/*/*.ts', { eager: true });
const tablesOf = (lang) =>
  Object.fromEntries(
    Object.entries(files)
      .filter(([, exports]) => exports[lang])
      .map(([file, exports]) => [file.split('/').at(-1), exports[lang]]),
  );
const [en, ko] = [tablesOf('en'), tablesOf('ko')];

const keysOf = (value, path = '') =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => keysOf(inner, `${path}.${key}`))
    : [`${path}: ${typeof value}`];

test('both languages have the same files', () => {
  expect(Object.keys(ko)).toEqual(Object.keys(en));
  expect(Object.keys(en)).toContain('figure.ts');
});

test.each(Object.keys(en))('%s has the same keys in both languages', (file) => {
  expect(keysOf(ko[file]).sort()).toEqual(keysOf(en[file]).sort());
});
