// Seeks through the public engine, each against the baseline of the same run.
import { median, timeBaseline } from './bench.mjs';

/** @typedef {typeof import('../www/engine/index.js')} Engine */

const RANDOM_SEEKS = 201;

/**
 * Runs in the page: one seek on a new search, then seeks to random earlier steps.
 * @param {{ n: number, position: string, randomSeeks: number }} task
 */
async function timeSeeks({ n, position, randomSeeks }) {
  /** @type {Engine} */
  const { createSearch } = await import(new URL('engine.mjs', location.href).href);
  const search = await createSearch({ n });
  let reports = 0;
  const started = performance.now();
  await search.seek(position, { onProgress: () => reports++ });
  const ms = performance.now() - started;
  const { step, stats } = search.state;
  const random = [];
  for (let count = 0, seed = 8; count < randomSeeks; count++) {
    seed = (seed * 48_271) % 2_147_483_647;
    const before = performance.now();
    await search.seek(Math.floor((step * seed) / 2_147_483_647));
    random.push(performance.now() - before);
  }
  search.dispose();
  return { ms, step, stats, reports, random };
}

/** Runs in the page. Wasm memory never shrinks, so its last size is its peak. */
function watchMemory() {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    /** @param {WebAssembly.Module} module @param {WebAssembly.Imports} [imports] */
    constructor(module, imports) {
      super(module, imports);
      Object.assign(window, { memory: this.exports.memory });
    }
  };
}

/** @param {import('./bench.mjs').Bench} bench */
export async function measure({ page, site, report }) {
  await page.goto(`${site}embed.html?panels=narration`);
  await page.evaluate(() => document.querySelector('n-queens')?.ready);
  await page.evaluate(watchMemory);
  const baselines = [];
  for (let count = 0; count < 3; count++) baselines.push((await timeBaseline(page, 14)).ms);
  const baseline = median(baselines);
  report('Baseline, N = 14', `${baseline.toFixed(0)} ms`);
  const share = (/** @type {number} */ ms) =>
    `${ms.toFixed(1)} ms, ${((100 * ms) / baseline).toFixed(1)}%`;

  const end = await page.evaluate(timeSeeks, { n: 14, position: 'end', randomSeeks: RANDOM_SEEKS });
  report('N = 14, first seek to the end', share(end.ms), {
    text: 'at most 100% (aim: 25%), at step 4,684,219,461',
    met: end.ms <= baseline && end.step === 4_684_219_461,
  });
  const random = median(end.random);
  report('N = 14, then a random step (median)', share(random), {
    text: 'at most 2%',
    met: random <= baseline / 50,
  });

  report('N = 14, then a random step (slowest)', share(Math.max(...end.random)));

  const sixteen = await page.evaluate(timeSeeks, { n: 16, position: 'end', randomSeeks: 21 });
  report('N = 16, to the end', `${(sixteen.ms / 1000).toFixed(2)} s`, {
    text: '14,772,512 solutions, with progress',
    met: sixteen.stats.solutions === 14_772_512 && sixteen.reports > 1,
  });
  report('N = 16, then a random step (median)', `${median(sixteen.random).toFixed(1)} ms`);
  const thirty = await page.evaluate(timeSeeks, { n: 30, position: 'solution:1', randomSeeks: 0 });
  report('N = 30, to the first solution', `${(thirty.ms / 1000).toFixed(2)} s`, {
    text: `reached (${thirty.stats.tries.toLocaleString('en')} tries), with progress`,
    met: thirty.stats.solutions === 1 && thirty.reports > 1,
  });

  const megabytes =
    (await page.evaluate(() => Reflect.get(window, 'memory').buffer.byteLength)) / 1e6;
  report('Peak wasm memory', `${megabytes.toFixed(1)} MB`, {
    text: 'under 16 MB',
    met: megabytes < 16,
  });
}
