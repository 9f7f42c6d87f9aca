// Where and when a figure plays. Timing and looping are in tests/unit/playback.test.js.
import {
  expect,
  expectIdle,
  expectToRestAt,
  heard,
  isPlaying,
  setOptions,
  stepOf,
  test,
} from './hosts/posts.js';

/** Notes the step of every statechange in the page's `steps`, and plays. */
function playAndNote(page) {
  return page.evaluate(() => {
    window.steps = [];
    figure.addEventListener('statechange', () => steps.push(figure.state.step));
    figure.play();
  });
}

const visitsTo = (page, step) => () =>
  page.evaluate((step) => steps.filter((other) => other === step).length, step);

test('play and pause, and no work once paused', async ({ page, openFigure }) => {
  const figure = await openFigure('n="8"');
  expect(await figure.evaluate((figure) => figure.play() ?? figure.playing)).toBe(true);
  await expect.poll(() => stepOf(figure)).toBeGreaterThan(5);
  const step = await figure.evaluate((figure) => figure.pause() ?? figure.state.step);
  await expectIdle(page);
  await expectToRestAt(figure, step);
});

for (const [attributes, step] of [
  ['until="solution:1" speed="1000"', 104],
  ['until="4" unit="queen" speed="30"', 4],
  ['until="node:0,0" speed="max"', 5],
  ['at="200" until="100" speed="1000"', 251],
  ['pause-on-solution speed="max"', 104],
]) {
  test(`autoplay with ${attributes} stops at step ${step}`, async ({ openFigure }) => {
    await expectToRestAt(await openFigure(`autoplay ${attributes}`), step);
  });
}

for (const [until, speed] of [
  ['solution:3', 'max'],
  ['node:0,0,0', '1000'],
]) {
  test(`until="${until}" does not exist, so it says so and loops at the end`, async ({
    page,
    openFigure,
  }) => {
    const figure = await openFigure(`until="${until}" speed="${speed}" loop`);
    await playAndNote(page);
    await expect.poll(visitsTo(page, 251)).toBeGreaterThan(1);
    await expect(figure.getByRole('alert')).toContainText('until must be');
    expect(await heard(page, 'error')).toMatchObject([{ option: 'until' }]);
    await setOptions(figure, { until: 'end' });
    await expect(figure.getByRole('alert')).toHaveCount(0);
  });
}

test('autoplay follows its attribute, and pause() overrules it', async ({ page, openFigure }) => {
  const figure = await openFigure('n="8"');
  await setOptions(figure, { autoplay: '' });
  expect(await isPlaying(figure)).toBe(true);
  await setOptions(figure, { autoplay: null });
  expect(await isPlaying(figure)).toBe(false);
  await page.evaluate(() => {
    document.body.innerHTML = '<n-queens autoplay></n-queens>';
    document.body.firstChild.pause();
  });
  await expectToRestAt(figure, 0);
});

test('reduced motion turns autoplay off, even midway, but not Play', async ({
  page,
  openFigure,
}) => {
  const figure = await openFigure('n="8" autoplay');
  expect(await isPlaying(figure)).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(() => isPlaying(figure)).toBe(false);

  await openFigure('n="8" autoplay');
  await expectIdle(page);
  await expectToRestAt(figure, 0);
  await figure.getByRole('button', { name: 'Play' }).click();
  await expect.poll(() => stepOf(figure)).toBeGreaterThan(0);
});

test.describe('a position out of reach', () => {
  const FAR = 'n="32" at="end"';

  test('stops after 2 s, offers to continue, and can then be cancelled', async ({
    page,
    openFigure,
  }) => {
    const figure = await openFigure(`${FAR} autoplay`);
    await expect(figure.getByText('more than 2 seconds')).toBeVisible();
    await expectIdle(page);
    await expectToRestAt(figure, 0);

    await figure.getByRole('button', { name: 'Continue' }).click();
    await expect(figure.getByRole('progressbar')).toBeVisible();
    await figure.getByRole('button', { name: 'Cancel' }).click();
    await expect(figure.getByRole('progressbar')).toHaveCount(0);
    await expectIdle(page);
    await expectToRestAt(figure, 0);
  });

  test('Play declines the offer, and plays', async ({ openFigure }) => {
    const figure = await openFigure(FAR);
    await figure.getByRole('button', { name: 'Play' }).click();
    await expect.poll(() => stepOf(figure)).toBeGreaterThan(0);
    await expect(figure.getByRole('button', { name: 'Continue' })).toHaveCount(0);
  });

  test('a new n drops the seek', async ({ page, openPost }) => {
    const figure = await openPost(`<n-queens ${FAR}></n-queens>`);
    await expect(figure.getByRole('button', { name: 'Cancel' })).toBeVisible();
    await setOptions(figure, { n: 4 });
    await expectIdle(page);
    await expectToRestAt(figure, 251);
    await expect(figure.getByRole('button', { name: 'Cancel' })).toHaveCount(0);
  });
});
