// The editor's count of completions, against the plain seek of the same run.
import { median } from './bench.mjs';

/** Runs in the page. */
async function timePlainSeek() {
  /** @type {typeof import('../www/engine/index.js')} */
  const { createSearch } = await import(new URL('engine.mjs', location.href).href);
  const search = await createSearch({ n: 14 });
  const started = performance.now();
  await search.seek('end');
  const ms = performance.now() - started;
  search.dispose();
  return ms;
}

/**
 * Runs in the page: presses a square, and times the pin's and the count's arrival on screen.
 * @param {number} index
 */
async function timePress(index) {
  const frame = () => new Promise(requestAnimationFrame);
  const square = document.querySelectorAll('.board-editor [role=gridcell] button')[index];
  const label = square?.ariaLabel;
  const started = performance.now();
  if (square instanceof HTMLElement) square.click();
  while (square?.ariaLabel === label) await frame();
  const shown = performance.now() - started;
  while (document.querySelector('.answer[aria-busy=true]')) await frame();
  const text = document.querySelector('.answer .accent')?.textContent ?? '';
  return { shown, counted: performance.now() - started, found: Number(text.replace(/\D/g, '')) };
}

/** @param {import('./bench.mjs').Bench} bench */
export async function measure({ page, site, report }) {
  await page.goto(`${site}index.html?n=14&check`);
  await page.locator('.answer[aria-busy=false]').waitFor();
  const seeks = [];
  for (let count = 0; count < 3; count++) seeks.push(await page.evaluate(timePlainSeek));
  const seek = median(seeks);

  const pins = [];
  for (let col = 0; col < 14; col++) {
    pins.push(await page.evaluate(timePress, col));
    await page.evaluate(timePress, col);
  }
  const slowest = Math.max(...pins.map(({ counted }) => counted));
  const total = pins.reduce((sum, { found }) => sum + found, 0);
  report('N = 14, from a pin in row 0 to its count (slowest)', `${slowest.toFixed(0)} ms`, {
    text: `within the plain seek's ${seek.toFixed(0)} ms; the 14 counts add up to 365,596`,
    met: slowest <= seek && total === 365_596,
  });

  await page.goto(`${site}index.html?n=20&check`);
  await page.locator('.answer[aria-busy=true]').waitFor();
  const { shown, counted } = await page.evaluate(timePress, 0);
  report('N = 20, from a press to its pin, during a count', `${shown.toFixed(0)} ms`, {
    text: "under a twentieth of the count's time",
    met: shown < counted / 20,
  });
}
