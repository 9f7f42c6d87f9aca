// What the panels show must stay true at speed, under a finger, and in a page that others alter.
import { expect, test } from './harness.js';

async function openFigure(page, site, query) {
  await page.goto(`${site}embed.html?lang=en&${query}`);
  const figure = page.locator('n-queens');
  await figure.evaluate((element) => element.ready);
  return figure;
}

test('at speed the marked line is still that of the step', async ({ page, site }) => {
  const figure = await openFigure(page, site, 'n=6&panels=code+narration&autoplay');
  const seen = await figure.evaluate(
    (element) =>
      new Promise((done) => {
        const pairs = new Set();
        element.addEventListener('statechange', () => {
          const line = element.shadowRoot.querySelector('[aria-current]').textContent.trim();
          if (element.state.step) pairs.add(`${element.state.event.type}: ${line}`);
          if (element.state.stats.placements > 3) done([...pairs].sort());
        });
      }),
  );
  expect(seen).toEqual(['place: Dfs(row + 1);', 'prune: if (!Promising(row)) continue;']);
});

test('sentences and counters follow the step in a translated page', async ({ page, site }) => {
  const figure = await openFigure(page, site, 'at=3&panels=narration+stats+code+stack');
  await expect(figure.locator('.sentence')).toContainText('row 1');
  await figure.evaluate(({ shadowRoot }) => {
    const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      ({ data, parentElement }) => data.trim() && parentElement?.translate,
    ))
      text.replaceWith(
        Object.assign(document.createElement('font'), { textContent: `T:${text.data}` }),
      );
  });
  await figure.evaluate((element) => element.seek(53));
  await expect(figure.locator('.sentence')).toHaveText(/^(?!.*T:).*\(3,\s\d\)/);
  const { tries } = await figure.evaluate((element) => element.state.stats);
  await expect(figure.locator('[data-counter=tries] dd')).toHaveText(String(tries));
  await expect(figure.locator(':is(.listing, .formula, .stack ol) font')).toHaveCount(0);
});

test('forced colours leave the running line marked', async ({ page, site }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const figure = await openFigure(page, site, 'at=1&panels=code');
  await expect(figure.locator('[aria-current]')).toHaveCSS('outline-style', 'solid');
});

test('a long play adds no nodes to the stack', async ({ page, site }) => {
  const figure = await openFigure(page, site, 'n=20&strategy=bitmask&panels=stack&speed=1000');
  const countAt = (step) =>
    figure.evaluate(async (element, step) => {
      element.play();
      while (element.state.step < step) await new Promise(requestAnimationFrame);
      element.pause();
      await element.seek(20);
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const walker = document.createTreeWalker(element.shadowRoot);
      let nodes = 0;
      while (walker.nextNode()) nodes++;
      return nodes;
    }, step);
  expect(await countAt(1200)).toBe(await countAt(100));
});

test('at 1366 by 768, Promising and Dfs are both whole', async ({ page, site }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto(
    `${site}index.html?at=56&panels=board+tree+code+stack+narration+stats+solutions+controls`,
  );
  const lines = page.locator('.listing > div > div');
  await expect(lines.filter({ hasText: 'bool Promising' })).toBeInViewport({ ratio: 0.9 });
  await expect(lines.filter({ hasText: 'int main' })).toBeInViewport({ ratio: 0.9 });
});

test('in a small window the code keeps some lines', async ({ page, site }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await page.goto(`${site}index.html?n=8&at=900&code=c`);
  const height = () => page.locator('.listing').evaluate(({ clientHeight }) => clientHeight);
  await expect.poll(height).toBeGreaterThan(70);
});

test('a drag leaves the search, a jump follows it again, and a scroll is no drag', async ({
  page,
  site,
}) => {
  const figure = await openFigure(page, site, 'n=8&at=50000&panels=tree');
  const canvas = figure.locator('canvas');
  const follow = page.getByRole('button', { name: /^Follow/, pressed: false });
  const { x, y } = await canvas.boundingBox();
  const finger = await page.context().newCDPSession(page);
  const swipe = async (across, down) => {
    for (const [type, share] of [
      ['touchStart', 0],
      ['touchMove', 0.3],
      ['touchMove', 1],
    ]) {
      const touchPoints = [{ x: x + 300 + across * share, y: y + 150 + down * share }];
      await finger.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  };
  await swipe(4, 60);
  await expect(follow).toHaveCount(0);
  await swipe(90, 4);
  await expect(follow).toBeVisible();
  await figure.evaluate((element) => element.seek(90_000));
  await expect(follow).toHaveCount(0);
});

test('the rest of a wrapped line goes further in than its start', async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const figure = await openFigure(page, site, 'panels=code&code=python&strategy=forward');
  const shifts = await figure.locator('.listing > div > div').evaluateAll((lines) =>
    lines.flatMap((line) => {
      const letters = [];
      const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        for (const { index } of walker.currentNode.data.matchAll(/\S/g)) {
          const range = new Range();
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + 1);
          letters.push(range.getBoundingClientRect());
        }
      }
      const wrapped = letters.find(({ top }) => top > letters[0].top + 5);
      return wrapped ? wrapped.left - letters[0].left : [];
    }),
  );
  expect(shifts.length).toBeGreaterThan(2);
  expect(Math.min(...shifts)).toBeGreaterThan(5);
});
