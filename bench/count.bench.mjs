import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from '../scripts/lib/bundle.mjs';
import { root } from '../scripts/lib/shell.mjs';
import { median, timeBaseline } from './bench.mjs';

/** @typedef {import('./bench.mjs').Bench} Bench */
/** @typedef {Bench & { probes: import('@playwright/test').JSHandle<Probes> }} Probed */
/** @typedef {typeof import('./count-probes.mjs').probes} Probes */

const PUBLISHED = new Map(
  readFileSync(join(root, 'tests/fixtures/counts.txt'), 'utf8')
    .split('\n')
    .map((line) => [Number.parseInt(line, 10), Number(line.split(' ')[1])]),
);

const ROUNDS = 7;
/**
 * `runs` whole counts give the time, and a round times a `share` of one. A round must be short, or
 * the machine's speed changes within it; the tasks are shuffled, so any share is a fair sample.
 */
const LARGE_BOARDS = [
  { n: 17, runs: 3, share: 1 },
  { n: 18, runs: 1, share: 1 / 4 },
];

/** @param {number} ms */
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

/** @param {Bench} bench */
export async function measure({ page, site, report }) {
  const body = await bundle(join(root, 'bench/count-probes.mjs'), 'esm');
  const url = `${site}count-probes.mjs`;
  await page.route(url, (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  await page.goto(url);
  /** @type {(url: string) => Promise<Probes>} */
  const load = async (url) => (await import(url)).probes;
  const probes = await page.evaluateHandle(load, url);
  const bench = { page, site, report, probes };
  await measureAgainstBaseline(bench);
  await measureLargeBoards(bench);
  await measureLargestBoard(bench);
}

/**
 * The median of some counts, each with its workers' start-up.
 * @param {Probed} bench @param {number} n @param {number} workers @param {number} runs
 */
async function timeCount({ probes }, n, workers, runs) {
  const times = [];
  let right = true;
  for (let run = 0; run < runs; run++) {
    const { total, ms } = await probes.evaluate((probe, job) => probe.timeCount(job), {
      n,
      workers,
    });
    times.push(ms);
    right &&= total === PUBLISHED.get(n);
  }
  return { ms: median(times), correct: { text: 'the published total', met: right } };
}

/** @param {Probed} bench */
async function measureAgainstBaseline(bench) {
  const { page, report } = bench;
  const baseline = await timeBaseline(page, 16);
  report('N = 16, baseline', seconds(baseline.ms));
  for (const workers of [0, 1, 2]) {
    const { ms, correct } = await timeCount(bench, 16, workers, 5);
    const ratio = baseline.ms / ms;
    const target = { text: 'right, and at least 20 x', met: correct.met && ratio >= 20 };
    report(`N = 16, workers: ${workers}`, `${seconds(ms)}, ${ratio.toFixed(0)} x`, target);
  }
}

/**
 * A machine's speed drifts, so counts with two workers and with one take turns, and each with one
 * is set against the two beside it. Gives those ratios.
 * @param {(workers: number) => Promise<number>} time
 */
async function speedUps(time) {
  const ratios = [];
  let before = await time(2);
  while (ratios.length < ROUNDS) {
    const one = await time(1);
    const after = await time(2);
    ratios.push(one / ((before + after) / 2));
    before = after;
  }
  return ratios;
}

/** @param {Probed} bench */
async function measureLargeBoards(bench) {
  const { probes, report } = bench;
  for (const { n, share, runs } of LARGE_BOARDS) {
    const estimate = await probes.evaluate((probe, n) => probe.timeEstimate(n), n);
    report(`N = ${n}, workers: 1, as estimated beforehand`, seconds(estimate.estimateMs));
    for (const workers of [1, 2]) {
      const { ms, correct } = await timeCount(bench, n, workers, runs);
      report(`N = ${n}, workers: ${workers}`, seconds(ms), correct);
    }
    const ratios = await speedUps((workers) =>
      probes.evaluate((probe, job) => probe.timeShare(job), { n, workers, share }),
    );
    const ratio = median(ratios);
    const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
    report(`N = ${n}, two workers against one`, `${ratio.toFixed(2)} x (${range})`, {
      text: 'at least 1.7 x',
      met: ratio >= 1.7,
    });
  }
}

/** @param {Probed} bench */
async function measureLargestBoard({ probes, report }) {
  const { estimateMs, ms } = await probes.evaluate((probe) => probe.timeEstimate(22));
  report('N = 22, workers: 1, estimated', `${(estimateMs / 3.6e6).toFixed(1)} h`);
  report('N = 22, making that estimate', `${ms.toFixed(0)} ms`);

  const { megabytes, longestSliceMs } = await probes.evaluate((probe) => probe.strain(22, 10_000));
  report('N = 22, wasm memory of a thread after 10 s', `${megabytes.toFixed(1)} MB`, {
    text: 'under 16 MB',
    met: megabytes < 16,
  });
  report('N = 22, longest main-thread slice', `${longestSliceMs.toFixed(0)} ms`, {
    text: 'under 50 ms',
    met: longestSliceMs < 50,
  });

  for (const workers of [0, 2]) {
    const ms = await probes.evaluate((probe, job) => probe.timeCancel(job), { n: 22, workers });
    report(`N = 22, workers: ${workers}, cancel`, `${ms.toFixed(0)} ms`, {
      text: 'within 100 ms',
      met: ms < 100,
    });
  }
}
