// The part of the counter's benchmark that runs in the page.
import { ChunkCounter, initSync } from '../build/wasm/count.js';
import { estimateSeconds } from '../www/count/estimate.js';
import { count } from '../www/count/index.js';
import { loadWasm } from '../www/count/load.js';
import { MAIN_SLICE_MS } from '../www/count/pool.js';

/** @typedef {{ n: number, workers: number }} Job */

export const probes = {
  /** @param {Job} job */
  async timeCount({ n, workers }) {
    const started = performance.now();
    const { total } = await count(n, { workers });
    return { total, ms: performance.now() - started };
  },

  /**
   * The time that a whole count would take at the pace of its first share, start-up included.
   * @param {Job & { share: number }} job
   */
  async timeShare({ n, workers, share }) {
    const stop = new AbortController();
    const started = performance.now();
    let ms = Number.NaN;
    /** @param {number} fraction */
    const onProgress = (fraction) => {
      if (fraction < share) return;
      ms = (performance.now() - started) / fraction;
      stop.abort();
    };
    await count(n, { workers, signal: stop.signal, onProgress }).catch((error) => {
      if (!stop.signal.aborted) throw error;
    });
    return ms;
  },

  /** @param {number} n */
  async timeEstimate(n) {
    const started = performance.now();
    const estimateMs = 1000 * (await estimateSeconds(n, 1));
    return { estimateMs, ms: performance.now() - started };
  },

  /**
   * From when the abort was due, so that waiting for a slice to end is included.
   * @param {Job} job
   */
  async timeCancel({ n, workers }) {
    const due = performance.now() + 500;
    await count(n, { workers, signal: AbortSignal.timeout(500) }).catch((error) => {
      if (error.name !== 'TimeoutError') throw error;
    });
    return performance.now() - due;
  },

  /**
   * Does a worker's job on this thread, where its memory can be read.
   * @param {number} n @param {number} ms
   */
  async strain(n, ms) {
    const { memory } = initSync({ module: await loadWasm() });
    const counter = new ChunkCounter(n);
    let longestSliceMs = 0;
    let chunk = 0;
    counter.start(chunk);
    for (const end = performance.now() + ms; performance.now() < end; ) {
      const started = performance.now();
      if (counter.run(MAIN_SLICE_MS) === 1) counter.start(++chunk);
      longestSliceMs = Math.max(longestSliceMs, performance.now() - started);
    }
    counter.free();
    return { megabytes: memory.buffer.byteLength / 1e6, longestSliceMs };
  },
};
