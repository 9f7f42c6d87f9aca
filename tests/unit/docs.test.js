import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const root = new URL('../../', import.meta.url);
const read = (file) => readFileSync(new URL(file, root), 'utf8').replaceAll('\r', '');
const proseOf = (file) => read(file).replace(/^```.*?^```/gms, '');

const PAGES = [
  'README.md',
  ...readdirSync(new URL('docs', root))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(file) {
  return [...proseOf(file).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

test('every relative link leads to a file, and to a heading if it names one', () => {
  const links = PAGES.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!\w+:)([^)\s]+)/g)].map(([, link]) => ({ page, link })),
  );
  const broken = links.filter(({ page, link }) => {
    const target = new URL(link, new URL(page, root));
    const anchor = decodeURIComponent(target.hash.slice(1));
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(links.length).toBeGreaterThan(PAGES.length);
  expect(broken).toEqual([]);
});

test("the engine's example prints what its comment says", () => {
  const [, example] = /^```js\n(.*?)^```/ms.exec(read('docs/engine.md'));
  const [, promised] = /console\.log\(.*\/\/ (.+)/.exec(example);
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', example], {
    cwd: root,
    encoding: 'utf8',
  });
  expect(printed.trim()).toBe(promised);
});
