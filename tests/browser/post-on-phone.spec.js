// Reading a post with a finger, in a narrow column.
import { expect, expectToRestAt, LONG_TEXT, stepOf, test } from './hosts/posts.js';
import { centreOf, PHONE, swipe } from './hosts/touch.js';

test.use(PHONE);

const head = '<style>body { margin: 0 18px; font: 17px / 1.7 Georgia, serif }</style>';

test('a finger steps, asks why and scrubs, and nothing scrolls sideways', async ({
  page,
  openFigure,
}) => {
  const figure = await openFigure('at="55" panels="board narration controls"', { head });
  await figure.getByRole('button', { name: 'Step', exact: true }).tap();
  await expectToRestAt(figure, 56);
  await figure.locator('.board canvas').tap();
  await expect(figure.locator('.tip')).toBeInViewport({ ratio: 1 });
  await figure.locator('.transport .next').tap();
  await expectToRestAt(figure, 104);
  await swipe(page, await centreOf(figure.getByRole('slider')), [100, 0]);
  await expect.poll(() => stepOf(figure)).toBeGreaterThan(150);
  await figure.locator('.controls summary').tap();
  await expect(figure.locator('.menu')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a finger that scrolls past the code or the buttons does not move the figure', async ({
  page,
  openPost,
}) => {
  const tag = '<n-queens at="56" panels="code controls"></n-queens>';
  const figure = await openPost(tag + LONG_TEXT, { head });
  await expectToRestAt(figure, 56);
  for (const part of ['.transport .primary', '.listing [aria-current]']) {
    await swipe(page, await centreOf(figure.locator(part).first()), [0, -25]);
    await expectToRestAt(figure, 56);
  }
});

test('a figure in a frame takes taps, and fits the column', async ({ page, openPost }) => {
  const frame = '<iframe src="embed.html?at=55" width="720" height="620" style="max-width:100%">';
  await openPost(`${frame}</iframe>`, { head, script: '' });
  const figure = page.frameLocator('iframe').locator('n-queens');
  await expectToRestAt(figure, 55);
  await figure.getByRole('button', { name: 'Step', exact: true }).tap();
  await expectToRestAt(figure, 56);
  const overflow = () => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  };
  expect(await figure.evaluate(overflow)).toEqual([0, 0]);
});
