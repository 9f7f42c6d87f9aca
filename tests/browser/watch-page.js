import { expect } from './harness.js';

/** Opens the full page, and gives handles on its figure. */
export async function openWatch(page, site, query = '') {
  await page.goto(`${site}index.html${query}`);
  const figure = page.locator('main n-queens').first();
  await figure.evaluate((element) => element.ready);
  const state = () => figure.evaluate((element) => element.state);
  return {
    figure,
    state,
    sentence: figure.locator('.sentence'),
    solutions: figure.locator('[data-counter=solutions] dd'),
    button: (name) => page.getByRole('button', { name, exact: true }),
    expectState: (expected) => expect.poll(state).toMatchObject(expected),
    isPlaying: () => figure.evaluate((element) => element.playing),
  };
}

export async function setSize(page, n) {
  const field = page.getByRole('textbox', { name: 'Board size N' });
  await field.fill(String(n));
  await field.press('Enter');
}

export const nextFrames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
