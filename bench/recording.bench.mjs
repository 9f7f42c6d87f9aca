// Stepping and scrubbing the longest recording that there can be.
import { readFileSync } from 'node:fs';
import { median } from './bench.mjs';

const FRAMES = 180;
const FRAME_MS = 1000 / 60;
const PROGRAM = new URL('../tests/programs/shapes/from-one.py', import.meta.url);

/**
 * Runs in the page: one move in each frame, and the time from frame to frame.
 * @param {{ source: string, frames: number }} task
 */
async function timeFrames({ source, frames }) {
  const { runProgram } = await import(new URL('run/index.mjs', location.href).href);
  const { recording } = await runProgram(source, { n: 9 });
  const figure = document.createElement('n-queens');
  const started = performance.now();
  figure.recording = recording;
  document.body.replaceChildren(figure);
  await figure.ready;
  const opening = performance.now() - started;
  await figure.seek('end');
  const steps = figure.state?.step ?? 0;

  const gaps = async (/** @type {(frame: number) => unknown} */ move) => {
    /** @type {number[]} */
    const times = [];
    for (let frame = 0; frame <= frames; frame++) {
      await move(frame);
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - (times[index] ?? time));
  };
  const scrubbing = await gaps((frame) => figure.seek(Math.floor((steps * frame) / (frames + 1))));
  const stepping = await gaps(() => figure.step('step'));
  return { cut: recording.cut, steps, opening, scrubbing, stepping };
}

/** @param {import('./bench.mjs').Bench} bench */
export async function measure({ page, site, report }) {
  await page.goto(`${site}embed.html`);
  const source = readFileSync(PROGRAM, 'utf8');
  const { cut, steps, opening, ...moves } = await page.evaluate(timeFrames, {
    source,
    frames: FRAMES,
  });
  report(`Opening ${steps.toLocaleString('en')} steps`, `${opening.toFixed(0)} ms`, {
    text: 'a recording that reached the limit',
    met: cut,
  });
  for (const [name, gaps] of Object.entries(moves)) {
    const gap = median(gaps);
    report(`Frames a second, ${name} (median)`, (1000 / gap).toFixed(0), {
      text: '60',
      met: gap < FRAME_MS * 1.05,
    });
  }
}
