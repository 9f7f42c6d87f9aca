import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  bundleConsumer,
  createConsumer,
  outputOf,
  RIGHT_OUTPUT,
  runConsumer,
} from '../../scripts/lib/consumer.mjs';
import { root } from '../../scripts/lib/shell.mjs';
import { COLOURS } from '../../www/draw/theme.ts';
import { OPTION_NAMES, PANELS } from '../../www/options/schema.ts';

const scratch = mkdtempSync(join(tmpdir(), 'nqueens-package-'));
const consumer = join(scratch, 'consumer');
const installed = join(consumer, 'node_modules', 'nqueens-visualizer');
const read = (file) => readFileSync(join(installed, file), 'utf8');

// Packs a copy without its scripts, because `prepare` would rebuild dist/ under the other tests.
// scripts/check-installs.mjs covers `prepare`.
beforeAll(() => {
  const copy = join(scratch, 'copy');
  for (const name of ['dist', 'LICENSE', '.gitignore'])
    cpSync(join(root, name), join(copy, name), { recursive: true });
  const description = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...description, scripts: {} }));
  createConsumer(consumer, join(copy, outputOf(copy, 'npm', 'pack').trim()));
}, 120_000);

afterAll(() => rmSync(scratch, { recursive: true }));

test('the package works in Node, with no other package', () => {
  expect(runConsumer(consumer)).toEqual(RIGHT_OUTPUT);
  const packages = readdirSync(join(consumer, 'node_modules')).filter((name) => name[0] !== '.');
  expect(packages).toEqual(['nqueens-visualizer']);
});

test('the package works through a bundler', async () => {
  expect(runConsumer(consumer, await bundleConsumer(consumer))).toEqual(RIGHT_OUTPUT);
});

const TYPED_PROGRAM = `
import { createSearch, type State } from 'nqueens-visualizer';
import { count } from 'nqueens-visualizer/count';
import type { NQueensElement } from 'nqueens-visualizer/element';

export const state: State = (await createSearch({ strategy: 'bitmask' })).state;
export const total: number = (await count(8)).total;
const figure: NQueensElement = document.createElement('n-queens');
figure.addEventListener('solution', ({ detail }) => detail.queens.map((col) => col.toFixed()));
export const picture: Blob = await figure.exportAs('svg', { panel: 'tree' });
// @ts-expect-error
figure.exportAs('jpeg');
// @ts-expect-error
createSearch({ strategy: 'greedy' });
// @ts-expect-error
count('8');
`;

test.each([
  ['nodenext', 'nodenext'],
  ['bundler', 'preserve'],
])('the types check under %s resolution', (moduleResolution, module) => {
  const compilerOptions = { moduleResolution, module, target: 'es2022', strict: true, types: [] };
  writeFileSync(join(consumer, 'typed.ts'), TYPED_PROGRAM);
  const config = join(consumer, 'tsconfig.json');
  writeFileSync(config, JSON.stringify({ compilerOptions, files: ['typed.ts'] }));
  const tsc = ['exec', '--no', '--', 'tsc', '-p', config, '--noEmit', '--listFiles'];
  const checked = outputOf(root, 'npm', ...tsc).match(/nqueens-visualizer\/dist\/types\/.*/g);
  const shipped = readdirSync(join(installed, 'dist', 'types'), { recursive: true });
  expect(checked).toHaveLength(shipped.filter((file) => file.endsWith('.d.ts')).length);
});

test('custom-elements.json, and so the reference, lists all that the element has', () => {
  const { modules } = JSON.parse(read(JSON.parse(read('package.json')).customElements));
  const [element] = modules[0].declarations;
  const names = (list) => list.map(({ name }) => name).sort();
  const declared = (name) => {
    const body = read('dist/types/element/api.d.ts').split(`interface ${name} `)[1].split('\n}')[0];
    const members = body.match(/(?<=^ {4}(readonly )?)\w+(?=[?:(])/gm);
    return members.filter((member) => member !== 'addEventListener').sort();
  };
  expect(read(modules[0].path)).toContain(element.tagName);
  expect(names(element.attributes)).toEqual([...OPTION_NAMES, 'standalone'].sort());
  expect(names(element.cssParts)).toEqual([...PANELS, 'tour', 'vote'].sort());
  expect(names(element.cssProperties)).toEqual(
    [...COLOURS, 'font-size'].map((name) => `--nq-${name}`).sort(),
  );
  expect(names(element.members)).toEqual(
    [...declared('NQueensElement'), ...declared('NQueensOptions'), 'lang'].sort(),
  );
  expect(names(element.events)).toEqual(declared('NQueensEvents'));
});

test('the notices of the bundled libraries go with the package', () => {
  const notices = read('dist/licenses.txt');
  for (const name of ['lit', 'd3-hierarchy', 'gifenc', 'wasm-bindgen', 'js-sys'])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
  const licence = readFileSync(join(root, 'node_modules', 'lit-html', 'LICENSE'), 'utf8');
  expect(notices).toContain(licence.trim());
  expect(notices).not.toContain(root);
});
