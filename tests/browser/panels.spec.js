import { STRATEGIES } from '../../www/engine/limits.ts';
import { expect, expectAccessible, test } from './harness.js';
import { nextFrames, openWithCode } from './watch-page.js';

/** Moves the mouse down a line of the canvas until the tip says this. */
async function pointUntil(page, canvas, across, text) {
  const box = await canvas.boundingBox();
  for (let y = 4; y < box.height; y += 9) {
    await page.mouse.move(box.x + across(box), box.y + y);
    await nextFrames(page);
    if ((await page.locator('.tip').allTextContents()).some((tip) => text.test(tip))) return;
  }
  throw new Error(`No tip said ${text}`);
}

test('one step shows alike in the sentence, code, stack and counters', async ({ page, site }) => {
  const { figure, sentence } = await openWithCode(page, site, '?at=56');
  await expect(sentence).toHaveText(
    'The queen in row 0 attacks (3, 3) along a diagonal: 3 rows apart and 3 columns apart.',
  );
  const line = figure.locator('.listing [aria-current]');
  await expect(line).toContainText('row - k == abs(col[row] - col[k])');
  await expect(line).toBeInViewport();
  await expect(figure.locator('.stack li').first()).toHaveText('Promising(3) k=0');
  await expect(figure.locator('.stats dd')).toHaveText(['15', '26', '4', '10', '1', '0', '60']);
  await expect(
    page.getByRole('img', { name: /^4 by 4 board. Queens on \(0,\s0\), \(1,\s3\), \(2,\s1\)\.$/ }),
  ).toBeVisible();
});

test('a pruned square is not blamed on queens that came after it', async ({ page, site }) => {
  const { figure } = await openWithCode(page, site, '?at=solution:1');
  await figure.locator('.board .cursor').focus();
  // From (0, 0) to (1, 0), which the later queen on (2, 0) also attacks.
  await page.keyboard.press('ArrowDown');
  await expect(page.locator('.tip')).toContainText('(0, 1): diagonal');
  await expect(page.locator('.tip')).not.toContainText('(2, 0)');
});

test('pointing at a square, or focusing it, tells why it is attacked', async ({ page, site }) => {
  const { figure, expectState } = await openWithCode(page, site, '?at=56');
  await pointUntil(
    page,
    figure.locator('.board canvas'),
    ({ width }) => width * 0.76,
    /\(3,\s3\) is attacked/,
  );
  await expect(page.locator('.tip')).toContainText('(0, 0): diagonal, 3 rows and 3 columns apart');
  await expect(page.locator('.tip')).toContainText('(1, 3): same column, 3');
  await expect(figure.locator('.stack .pointed')).toHaveText('Dfs(3) i=3');

  await page.mouse.move(0, 0);
  await figure.locator('.board .cursor').focus();
  await page.keyboard.press('ArrowLeft');
  await expect(figure.locator('.board [aria-live]')).toHaveText(
    /^\(3,\s2\) was pruned. It is attacked by: \(2,\s1\): diagonal/,
  );
  await expectState({ step: 56 });
});

test('narration is spoken when stepping, and not at speed', async ({ page, site }) => {
  const watch = await openWithCode(page, site, '?n=8');
  await watch.button('Step').click();
  await expect(watch.figure.locator('.spoken')).toContainText('Place the queen');
  await watch.button('Play').click();
  await expect(watch.figure.locator('.spoken')).toBeEmpty();
});

test('the copy button gives the whole program in the chosen language', async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const watch = await openWithCode(page, site, '?strategy=bitmask');
  await page.getByRole('combobox', { name: 'Language of the code' }).selectOption('Python');
  await watch.button('Copy the code').click();
  await expect(page.getByRole('status').filter({ hasText: 'Copied' })).toHaveCount(1);
  const shown = await watch.figure.locator('.listing > div > div').allTextContents();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${shown.join('\n')}\n`);
  expect(shown.join()).toContain('def dfs(');
});

test('where copying is blocked, the code is selected instead', async ({ page, site }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'clipboard', { value: undefined }),
  );
  const watch = await openWithCode(page, site);
  await watch.button('Copy the code').click();
  await expect(page.getByText('Copying is blocked here')).toBeVisible();
  expect(await page.evaluate(() => getSelection().toString())).toMatch(/^#include[\s\S]*int main/);
});

test('the tree previews a node, and a click goes there', async ({ page, site }) => {
  const { figure, expectState } = await openWithCode(page, site, '?n=3&at=end');
  // The tree is symmetric, so these nodes lie below its root.
  await pointUntil(
    page,
    figure.locator('.tree canvas'),
    ({ width }) => width / 2 + 20,
    /\(1,\s1\) was pruned: attacked from row 0/,
  );
  await expect(page.locator('.tip svg')).toBeVisible();
  await page.mouse.down();
  await page.mouse.up();
  await expectState({ event: { type: 'prune', row: 1, col: 1 }, queens: [1, null, null] });
});

test('keys walk the tree, open a folded subtree and go to a node', async ({ page, site }) => {
  const { figure, expectState } = await openWithCode(page, site, '?n=8&at=end');
  const item = page.getByRole('treeitem');
  await page.getByRole('tree').focus();
  await page.keyboard.press('ArrowDown');
  await expect(item).toHaveText('(0, 0) was backtracked from: 1,785 nodes, 4 solutions.');
  await expect(item).toHaveAttribute('aria-expanded', 'false');
  await page.keyboard.press('ArrowDown');
  await expect(item).toHaveAttribute('aria-expanded', 'true');
  for (const key of ['ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  await expect(item).toHaveText('(1, 1) was pruned: attacked from row 0.');
  await expect(figure.locator('.tip')).toBeVisible();
  await page.keyboard.press('Enter');
  await expectState({ step: 8 });
});

test('the tree can be zoomed, dragged, fitted and made to follow again', async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const watch = await openWithCode(page, site, '?n=14&at=solution:1');
  const canvas = watch.figure.locator('.tree canvas');
  const picture = async () => {
    await page.mouse.move(0, 0);
    await nextFrames(page);
    return canvas.evaluate((canvas) => canvas.toDataURL());
  };
  const pictures = [await picture()];
  await watch.button('Zoom in').click();
  pictures.push(await picture());
  await canvas.dragTo(canvas, {
    sourcePosition: { x: 200, y: 20 },
    targetPosition: { x: 300, y: 150 },
  });
  pictures.push(await picture());
  await watch.button('Fit the whole tree').click();
  pictures.push(await picture());
  expect(new Set(pictures).size).toBe(4);
  await page.getByRole('button', { name: 'Follow the search' }).click();
  expect((await picture()) === pictures[0]).toBe(true);
});

test('solutions group into families, and any is reached by number', async ({ page, site }) => {
  const watch = await openWithCode(page, site, '?n=8&at=end');
  await watch.button('Group rotations and reflections').click();
  await expect(watch.figure.locator('.about b')).toHaveText('92 in 12 families');
  const members = await watch.figure.locator('.thumbnails .caption').allTextContents();
  expect(members.toSorted()).toEqual(['×4', ...Array(11).fill('×8')]);

  const large = await openWithCode(page, site, '?n=14');
  await page.getByLabel('Go to solution number').fill('365,596');
  await page.keyboard.press('Enter');
  await large.expectState({ event: { type: 'solution' }, stats: { solutions: 365_596 } });
  await expect(large.figure.locator('.thumbnails button').last()).toContainText('365,596');
  await expect(large.figure.locator('.thumbnails button')).toHaveCount(16);
});

test('go to step takes any step, and explains one that the run lacks', async ({ page, site }) => {
  const watch = await openWithCode(page, site, '?n=14');
  const goTo = async (text) => {
    await page.getByLabel('Go to step').fill(text);
    await page.keyboard.press('Enter');
  };
  await goTo('4,000,000,000');
  await watch.expectState({ step: 4e9 });
  // The field can name its limit once the run's end has been found.
  await expect(watch.figure.locator('.where')).toContainText('of 4,684,219,461');
  await goTo('5000000000');
  await expect(page.getByRole('alert')).toHaveText('Enter 0 to 4,684,219,461');
  await watch.expectState({ step: 4e9 });
});

test('a long seek shows progress, and can be cancelled', async ({ page, site }) => {
  const watch = await openWithCode(page, site, '?n=20&at=7');
  await page.keyboard.press('End');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await watch.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await watch.expectState({ step: 7 });
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    for (const query of ['', '?at=56&predict&n=x', '?n=8&at=solution:2&lang=ko', '?at=2&present']) {
      await openWithCode(page, site, query);
      await nextFrames(page);
      await expectAccessible(page);
    }
    await page.keyboard.press('?');
    await expectAccessible(page);
  });
}

for (const [width, height] of [
  [1280, 720],
  [360, 640],
]) {
  test(`it fits at ${width}×${height}, with every strategy and language`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height });
    for (const [index, strategy] of STRATEGIES.entries()) {
      const watch = await openWithCode(
        page,
        site,
        `?n=8&strategy=${strategy}&at=solution:1&lang=${index % 2 ? 'ko' : 'en'}`,
      );
      const size = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      expect(size[0]).toBe(width);
      if (width === 1280) expect(size[1]).toBe(height);
      await expect(watch.figure.locator('.transport')).toBeInViewport({ ratio: 1 });
    }
  });
}

test('at 360 px, buttons are 44 px and no sentence is cut off', async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const lang of ['en', 'ko']) {
    for (const strategy of STRATEGIES) {
      const { figure } = await openWithCode(
        page,
        site,
        `?strategy=${strategy}&lang=${lang}&panels=narration`,
      );
      const cut = await figure.evaluate(async (element) => {
        const cut = [];
        for (let count = 0; count < 24; count++) {
          await new Promise(requestAnimationFrame);
          for (const text of element.shadowRoot.querySelectorAll('.sentence, .formula')) {
            if (text.scrollHeight > text.clientHeight + 1 || text.scrollWidth > text.clientWidth)
              cut.push(text.textContent);
          }
          element.step();
        }
        return cut;
      });
      expect(cut).toEqual([]);
    }
  }
  await openWithCode(page, site, '?at=end');
  for (const control of await page
    .locator('button, select, summary, nav a')
    .filter({ visible: true })
    .all()) {
    const { width, height } = await control.boundingBox();
    expect(
      Math.min(width, height),
      await control.evaluate((node) => node.outerHTML),
    ).toBeGreaterThanOrEqual(44);
  }
});
