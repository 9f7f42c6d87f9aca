import { chunkCount } from '../../build/wasm/count.js';
import { type Assignee, Assignments, type Progress } from './assignments.js';
import { loadWasm } from './load.js';
import { type Runner, type RunnerListener, runHere } from './runner.js';
import { runInWorker } from './threads.js';

/** Leaves half of a frame to the page. */
export const MAIN_SLICE_MS = 8;

interface PoolOptions {
  workers: number;
  signal?: AbortSignal | undefined;
  /** Called after every slice of every worker, and never once the count has settled. */
  onProgress?(progress: Progress): void;
}

/** Shares a count among workers. `n` and `workers` have passed the checks of limits.ts. */
export async function countInPool(n: number, { workers, signal, onProgress }: PoolOptions) {
  const wasm = await loadWasm();
  signal?.throwIfAborted();
  const chunks = chunkCount(n);
  const assignments = new Assignments(chunks);
  const runners = new Map<Assignee, Runner>();

  return new Promise<Assignments['result']>((resolve, reject) => {
    function stop() {
      signal?.removeEventListener('abort', abort);
      for (const runner of runners.values()) runner.stop();
    }

    function fail(cause: unknown) {
      stop();
      reject(cause);
    }

    function abort() {
      fail(signal?.reason);
    }

    function startRunner(onMainThread: boolean) {
      const assignee = assignments.add(onMainThread);
      const listener: RunnerListener = {
        onReport(report) {
          assignments.record(assignee, report);
          advance();
        },
        onFailure(cause) {
          if (onMainThread) return fail(cause);
          runners.get(assignee)?.stop();
          runners.delete(assignee);
          assignments.fail(assignee);
          advance();
        },
      };
      try {
        const runner = onMainThread
          ? runHere(n, MAIN_SLICE_MS, listener)
          : runInWorker(n, wasm, listener);
        runners.set(assignee, runner);
      } catch (cause) {
        if (onMainThread) throw cause;
        assignments.fail(assignee);
      }
    }

    function assignChunks() {
      if (runners.size === 0) startRunner(true);
      // One each before anyone's reserve, in case there are few chunks.
      for (const [assignee, runner] of [...runners, ...runners]) {
        const chunk = assignments.claim(assignee);
        if (chunk !== undefined) runner.add(chunk);
      }
    }

    function advance() {
      try {
        assignChunks();
        onProgress?.(assignments.progress());
      } catch (cause) {
        return fail(cause);
      }
      if (!assignments.isComplete) return;
      stop();
      resolve(assignments.result);
    }

    signal?.addEventListener('abort', abort);
    for (let started = 0; started < Math.min(workers, chunks); started++) startRunner(false);
    advance();
  });
}
