import { expect, expectAccessible, test } from './harness.js';
import { exampleUrl, expectBlogOnPaper, pagesOf } from './hosts/paper.js';
import { stepOf } from './hosts/posts.js';

/** Opens an example from disk, and gives a list that collects requests for anything else. */
async function openExample(page, name) {
  const strays = [];
  page.on(
    'request',
    (request) => /^(file|data):/.test(request.url()) || strays.push(request.url()),
  );
  page.on('requestfailed', (request) => strays.push(request.url()));
  await page.goto(exampleUrl(name));
  return strays;
}

test('the blog post shows each of its figures, on a phone too', async ({ page }) => {
  const strays = await openExample(page, 'blog.html');
  const sentence = (id) => page.locator(`#${id} .spoken`);
  await expect(sentence('answer')).toContainText('solution 1');
  await page.locator('#search').scrollIntoViewIfNeeded();
  await expect.poll(() => stepOf(page.locator('#search'))).toBeGreaterThan(0);
  await page.locator('#test').scrollIntoViewIfNeeded();
  await expect(sentence('test')).toContainText(/Try .*\(3,\s3\)/);
  await page.locator('#tree').scrollIntoViewIfNeeded();
  await expect(sentence('tree')).toContainText('The search is over');

  await page.locator('#eight').evaluate((element) => element.ready);
  await page.locator('#eight').getByRole('button', { name: 'Play' }).click();
  await expect(page.locator('main > p > output')).toContainText('0 4 7 5 2 6 1 3', {
    timeout: 60_000,
  });
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expectAccessible(page);

  await page.setViewportSize({ width: 360, height: 640 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(strays).toEqual([]);
});

test('the deck plays a figure on its slide, and shares the arrow keys', async ({ page }) => {
  const strays = await openExample(page, 'slides.html');
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  await page.waitForFunction(() => Reveal.isReady());
  await expect(page.locator('#answer .figure')).toHaveAttribute('data-theme', 'dark');
  await page.locator('#search').evaluate((element) => element.ready);
  expect(await stepOf(page.locator('#search'))).toBe(0);

  await page.keyboard.press('ArrowRight');
  await expect.poll(() => stepOf(page.locator('#search'))).toBeGreaterThan(0);
  await page.keyboard.press('ArrowRight');
  const figure = page.locator('#test');
  await expect.poll(() => stepOf(figure)).toBe(55);
  await figure.locator('.sentence').click();
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => stepOf(figure)).toBe(56);
  expect(await slide()).toBe(2);
  await expect(figure.locator('[part=controls]')).toBeInViewport({ ratio: 1 });

  await page.keyboard.press('PageDown');
  await expect(page.locator('#tree .spoken')).toContainText('The search is over');
  expect(await slide()).toBe(3);
  expect(strays).toEqual([]);
});

test('the post prints before any scrolling, in the light theme even if it is dark', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openExample(page, 'blog.html');
  await page.locator('#answer').evaluate((element) => element.ready);
  const theme = () =>
    document.getElementById('test').shadowRoot.querySelector('.figure').dataset.theme;
  // Printing from a script leaves no turn for a promise, so all must be there at once.
  const printed = await page.evaluate(`dispatchEvent(new Event('beforeprint')), (${theme})()`);
  expect(printed).toBe('light');
  expectBlogOnPaper(pagesOf(await page.pdf({ format: 'A4' })));
  await expect.poll(() => page.evaluate(theme)).toBe('dark');
});

test('the deck prints a figure on each of its slides', async ({ page }) => {
  await page.goto(`${exampleUrl('slides.html')}?print-pdf`);
  await expect(page.locator('.pdf-page')).toHaveCount(4);
  await page.locator('#answer').evaluate((element) => element.ready);
  const pages = pagesOf(await page.pdf({ preferCSSPageSize: true }));
  expect(pages).toHaveLength(4);
  expect(pages[2]).toContain('Try the queen of row 3');
  expect(pages[3]).toContain('squares tried');
});
