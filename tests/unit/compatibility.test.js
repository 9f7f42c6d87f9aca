// What a release offered keeps working. tests/compatibility/ holds what each release's own build gave.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createSearch } from '../../dist/engine.mjs';
import release from '../compatibility/df213ed.json';

const dist = new URL('../../dist/', import.meta.url);

test.each(Object.entries(release.exports))('%s keeps its exports', async (file, names) => {
  const exported = Object.keys(await import(new URL(file, dist).href));
  expect(exported).toEqual(expect.arrayContaining(names));
});

test.each(Object.entries(release.element))('the element keeps its %s', (kind, names) => {
  const { modules } = JSON.parse(readFileSync(new URL('custom-elements.json', dist), 'utf8'));
  const declared = modules[0].declarations[0][kind].map(({ name }) => name);
  expect(declared).toEqual(expect.arrayContaining(names));
});

test.each(release.runs)('every state of $strategy at N = $n is the same', async (run) => {
  const search = await createSearch({ n: run.n, strategy: run.strategy });
  const hash = createHash('sha256');
  do hash.update(JSON.stringify(search.state));
  while (search.step());
  expect(search.state.step).toBe(run.lastStep);
  expect(hash.digest('hex').slice(0, 16)).toBe(run.sha256);
});

test.each(release.positions)('$position of $strategy at N = $n is step $step', async (row) => {
  const search = await createSearch({ n: row.n, strategy: row.strategy });
  await search.seek(row.position);
  expect(search.state.step).toBe(row.step);
});
