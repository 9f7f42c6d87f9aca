import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/lib/shell.mjs';
import { expectAccessible } from './harness.js';
import { drivePage } from './hosts/drivers.js';
import { expectWorking, LOADING_CASES } from './hosts/loading-cases.js';
import { expect, expectToRestAt, test } from './hosts/posts.js';

for (const [name, check] of LOADING_CASES) {
  test(name, ({ page, blog }) => check(drivePage(page), blog));
}

test('the top-level index.html works once built', async ({ page }) => {
  await page.goto(`${pathToFileURL(join(root, 'index.html'))}?at=solution:1`);
  await expectWorking(drivePage(page));
  await expect(page.getByText('has not been built')).toHaveCount(0);
});

test('before a build, the top-level index.html shows the command', async ({ page, blog }) => {
  cpSync(join(root, 'index.html'), join(blog.folder, 'checkout/index.html'));
  await page.goto(`${blog.fileUrl}checkout/index.html`);
  await expect(page.getByText('Run npm start')).toBeVisible();
});

test('element.mjs can be imported on a server', () => {
  const source = `await import('nqueens-visualizer/element'); console.log(typeof customElements)`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', source], {
    cwd: root,
  });
  expect(String(output).trim()).toBe('undefined');
});

test('nqueens.js gives the engine as NQueens, on the same compile', async ({
  page,
  openFigure,
}) => {
  await openFigure();
  const seen = await page.evaluate(async () => {
    const search = await NQueens.createSearch({ n: 8 });
    await search.seek('solution:1');
    return [search.state.queens, probe.compiles];
  });
  expect(seen).toEqual([[0, 4, 7, 5, 2, 6, 1, 3], 1]);
});

test('removed figures are collected', async ({ page, openPost }) => {
  await openPost('');
  await page.evaluate(async () => {
    window.removed = [];
    for (let time = 0; time < 30; time++) {
      document.body.innerHTML = '<n-queens n="8" autoplay></n-queens>';
      const figure = document.body.firstChild;
      removed.push(new WeakRef(figure));
      if (time % 3 > 0) await figure.ready;
      if (time % 3 > 1) await probe.frames();
    }
    document.body.innerHTML = '';
  });
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() => removed.filter((figure) => figure.deref()).length);
  };
  await expect.poll(alive).toBe(0);
});

test.describe('embed.html', () => {
  for (const [width, height] of [
    [900, 420],
    [700, 760],
    [340, 900],
  ]) {
    test(`fills a window of ${width} by ${height}`, async ({ page, site }) => {
      await page.setViewportSize({ width, height });
      await page.goto(`${site}embed.html`);
      const box = await page.locator('n-queens').boundingBox();
      expect(box.width).toBeGreaterThan(width - 20);
      expect(box.height).toBeGreaterThan(height - 20);
      const extent = ({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight];
      expect(await page.locator('html').evaluate(extent)).toEqual([width, height]);
    });
  }

  test('takes its options from the link', async ({ page, site }) => {
    const query = 'N=8&amp;until=solution:1&speed=max&autoplay&theme=dark&lang=ko&utm_source=feed';
    await page.goto(`${site}embed.html?${query}`);
    const figure = page.locator('n-queens');
    await expect
      .poll(() => figure.evaluate(({ state }) => state?.queens))
      .toEqual([0, 4, 7, 5, 2, 6, 1, 3]);
    await expect(figure.getByRole('button', { name: '재생' })).toBeVisible();
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
    await expectAccessible(page);
  });

  test('names a bad option, and goes on', async ({ page, site }) => {
    await page.goto(`${site}embed.html?n=33&at=56`);
    await expect(page.getByRole('alert')).toContainText('n must be a whole number from 1 to 32');
    await expectToRestAt(page.locator('n-queens'), 56);
  });
});
