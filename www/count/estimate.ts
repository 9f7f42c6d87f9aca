import { ChunkCounter, chunkCount } from '../../build/wasm/count.js';
import { nextTask } from '../util/slices.js';
import { loadWasm } from './load.js';
import { MAIN_SLICE_MS } from './pool.js';
import { coreCount } from './threads.js';

/** The first slices run unoptimised code on empty caches, and would make a poor sample. */
const WARM_UP_MS = 60;
const SAMPLE_MS = 170;

/** About how long a count would take, from running its first quarter of a second on this thread. */
export async function estimateSeconds(
  n: number,
  workers: number,
  signal?: AbortSignal,
): Promise<number> {
  await loadWasm();
  const chunks = chunkCount(n);
  const counter = new ChunkCounter(n);
  let chunk = 0;
  let chunkDone = 0;

  /** Counts on for this long, or until there is progress, and gives milliseconds per chunk. */
  async function sample(duration: number) {
    const before = chunk + chunkDone;
    let busy = 0;
    while (chunk < chunks && (busy < duration || chunk + chunkDone <= before)) {
      await nextTask();
      signal?.throwIfAborted();
      const started = performance.now();
      chunkDone = counter.run(MAIN_SLICE_MS);
      if (chunkDone === 1) {
        chunkDone = 0;
        counter.start(++chunk);
      }
      busy += performance.now() - started;
    }
    return busy / (chunk + chunkDone - before);
  }

  try {
    counter.start(0);
    const cold = await sample(WARM_UP_MS);
    const perChunk = chunk < chunks ? await sample(SAMPLE_MS) : cold;
    const threads = Math.max(1, Math.min(workers, coreCount(), chunks));
    return (perChunk * chunks) / threads / 1000;
  } finally {
    counter.free();
  }
}
