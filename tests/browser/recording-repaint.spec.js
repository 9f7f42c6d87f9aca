// Most steps of a recording leave the board and the tree as they were, and are not painted again.
import { readFileSync } from 'node:fs';
import { expect, test } from './harness.js';

const RECORDING = readFileSync(new URL('../recordings/right.v1.jsonl', import.meta.url), 'utf8');
const STEPS = 40;

/** Runs in the page. Steps two figures, one of which loses its pictures before each step. */
async function compareFigures({ recording, steps }) {
  const figures = [0, 1].map(() =>
    Object.assign(document.createElement('n-queens'), { recording, panels: 'board tree' }),
  );
  document.body.replaceChildren(...figures);
  await Promise.all(figures.map(({ ready }) => ready));
  const [kept, fresh] = figures.map(({ shadowRoot }) => [...shadowRoot.querySelectorAll('canvas')]);

  let paints = 0;
  for (const context of kept.map((canvas) => canvas.getContext('2d'))) {
    context.clearRect = (...box) => {
      paints++;
      CanvasRenderingContext2D.prototype.clearRect.apply(context, box);
    };
  }
  const stale = [];
  for (let step = 1; step <= steps; step++) {
    for (const canvas of fresh) canvas.width = 0;
    for (const figure of figures) {
      figure.step('step');
      if (step % 7 === 0) figure.theme = step % 2 ? 'dark' : 'light';
    }
    do await new Promise(requestAnimationFrame);
    while (fresh.some(({ width }) => width === 0));
    if (kept.some((canvas, index) => canvas.toDataURL() !== fresh[index].toDataURL()))
      stale.push(step);
  }
  return { canvases: kept.length, stale, paints };
}

test('a picture that is kept is the one that would have been painted', async ({ page, site }) => {
  await page.setViewportSize({ width: 900, height: 1200 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${site}embed.html`);
  const task = { recording: RECORDING, steps: STEPS };
  const { canvases, stale, paints } = await page.evaluate(compareFigures, task);
  expect({ canvases, stale }).toEqual({ canvases: 2, stale: [] });
  expect(paints).toBeLessThan(canvases * STEPS);
});
