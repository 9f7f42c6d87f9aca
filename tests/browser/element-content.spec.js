// A figure in Chromium: the cases of real posts, moves before it is ready, and recordings.
import { readFileSync } from 'node:fs';
import { drivePage } from './hosts/drivers.js';
import { POST_CASES } from './hosts/post-cases.js';
import { expect, expectToRestAt, heard, stepOf, test } from './hosts/posts.js';

const RECORDING = readFileSync(new URL('../recordings/right.v1.jsonl', import.meta.url), 'utf8');

for (const [name, check] of POST_CASES)
  test(name, ({ page, blog }) => check(drivePage(page), blog));

test('a seek before ready gives way to its signal, a later option and removal', async ({
  page,
  openPost,
}) => {
  await openPost('');
  const outcomes = await page.evaluate(async () => {
    const outcomes = [];
    for (const interfere of [
      () => {},
      (_, controller) => controller.abort(new RangeError()),
      (figure) => figure.setAttribute('at', '9'),
      (figure) => figure.remove(),
    ]) {
      const figure = document.body.appendChild(document.createElement('n-queens'));
      const controller = new AbortController();
      const seek = figure.seek(56, { signal: controller.signal });
      interfere(figure, controller);
      const error = await seek.then(
        () => null,
        ({ name }) => name,
      );
      if (figure.isConnected) await figure.ready;
      outcomes.push([error, figure.state?.step ?? null]);
    }
    return outcomes;
  });
  expect(outcomes).toEqual([
    [null, 56],
    ['RangeError', 0],
    ['AbortError', 9],
    ['AbortError', null],
  ]);
});

test('figures at max take turns, one a frame, and none is left out', async ({ page, openPost }) => {
  await openPost('<n-queens n="24" speed="max" panels="stats" autoplay></n-queens>'.repeat(4));
  const { most, moved } = await page.evaluate(async () => {
    const figures = [...document.querySelectorAll('n-queens')];
    await Promise.all(figures.map(({ ready }) => ready));
    const steps = () => figures.map(({ state }) => state.step);
    let most = 0;
    for (let frame = 0; frame < 200 && !steps().every(Boolean); frame++) {
      const before = steps();
      await probe.frames(1);
      most = Math.max(most, steps().filter((step, index) => step !== before[index]).length);
    }
    return { most, moved: steps().every(Boolean) };
  });
  expect({ most, moved }).toEqual({ most: 1, moved: true });
});

test('standalone, F5 does not reload, and b or . blanks the screen', async ({
  page,
  openFigure,
}) => {
  const figure = await openFigure('standalone n="9" autoplay');
  const reloads = () =>
    document.body.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'F5', shiftKey: true, bubbles: true, cancelable: true }),
    );
  expect(await page.evaluate(reloads)).toBe(false);
  const cover = page.locator('.blackout');
  for (const key of ['b', '.']) {
    await page.keyboard.press(key);
    await expect(cover).toBeVisible();
    expect(await page.evaluate(() => figure.playing)).toBe(false);
    await page.keyboard.press(key);
    await expect(cover).toHaveCount(0);
    expect(await page.evaluate(() => figure.playing)).toBe(true);
  }
  await page.keyboard.press('r');
  await expectToRestAt(figure, 0);
  await page.keyboard.press('PageDown');
  expect(await stepOf(figure)).toBeGreaterThan(0);
  await figure.evaluate((element) => element.remove());
  expect(await page.evaluate(reloads)).toBe(true);
});

test('a JSON child plays in place of a strategy, and decides N', async ({ page, openPost }) => {
  const child = `<script type="application/json">${RECORDING.replaceAll('<', '\\u003c')}</script>`;
  const figure = await openPost(`<n-queens n="9" at="solution:1">${child}</n-queens>`);
  await expect
    .poll(() => page.evaluate(() => figure.state))
    .toMatchObject({ n: 4, strategy: null, queens: [1, 3, 0, 2] });
  await expect(figure.locator('[part=code]')).toContainText('inline bool safe(int row)');
  expect(await heard(page, 'error')).toEqual([]);
});

test('the recording property takes one, keeps it past a damaged one, and lets it go', async ({
  page,
  openFigure,
}) => {
  const figure = await openFigure('n="6"');
  const runWith = (recording) =>
    figure.evaluate(async (figure, recording) => {
      figure.recording = recording;
      await figure.ready;
      return [figure.state.n, figure.state.strategy];
    }, recording);
  expect(await runWith(JSON.parse(RECORDING))).toEqual([4, null]);
  expect(await runWith(RECORDING.slice(0, 900))).toEqual([4, null]);
  await expect(figure.getByRole('alert')).toContainText('This recording is damaged');
  await expect.poll(() => heard(page, 'error')).toMatchObject([{ option: 'recording' }]);
  expect(await runWith(null)).toEqual([6, 'promising']);
  await expect(figure.getByRole('alert')).toHaveCount(0);
});
