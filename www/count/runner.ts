import { ChunkCounter } from '../../build/wasm/count.js';
import { nextTask } from '../util/slices.js';

/** What a runner says after each slice. The counts are those of the chunk so far. */
export interface Report {
  /** The share of the chunk that is done: 1 in its last report. */
  done: number;
  total: number;
  distinct: number;
}

export interface RunnerListener {
  onReport(report: Report): void;
  onFailure(cause: unknown): void;
}

/** Counts the chunks it is given, in that order. After `stop` it says nothing more. */
export interface Runner {
  add(chunk: number): void;
  stop(): void;
}

/** A runner on this thread, on which the wasm must be loaded. */
export function runHere(n: number, sliceMs: number, listener: RunnerListener): Runner {
  const counter = new ChunkCounter(n);
  let queue = Promise.resolve();
  let stopped = false;

  async function countChunk(chunk: number) {
    if (stopped) return;
    counter.start(chunk);
    for (let done = 0; done < 1; ) {
      await nextTask();
      if (stopped) return;
      done = counter.run(sliceMs);
      listener.onReport({ done, total: counter.total, distinct: counter.distinct });
    }
  }

  return {
    add(chunk) {
      queue = queue
        .then(() => countChunk(chunk))
        .catch((cause) => {
          // A counter that has trapped can be neither used nor freed.
          stopped = true;
          listener.onFailure(cause);
        });
    },
    stop() {
      if (!stopped) counter.free();
      stopped = true;
    },
  };
}
