import { chunkCount } from '../../build/wasm/count.js';
import { type Account, Ledger, type Progress } from './ledger.js';
import { loadWasm } from './load.js';
import { type Runner, type RunnerListener, runHere } from './runner.js';
import { runInWorker } from './threads.js';

/** Leaves half of a frame to the page. */
export const MAIN_SLICE_MS = 8;

export interface PoolOptions {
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
  const ledger = new Ledger(chunks);
  const runners = new Map<Account, Runner>();

  return new Promise<Ledger['result']>((resolve, reject) => {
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

    function hire(onMainThread: boolean) {
      const account = ledger.open(onMainThread);
      const listener: RunnerListener = {
        onReport(report) {
          ledger.record(account, report);
          advance();
        },
        onFailure(cause) {
          if (onMainThread) return fail(cause);
          runners.get(account)?.stop();
          runners.delete(account);
          ledger.fail(account);
          advance();
        },
      };
      try {
        const runner = onMainThread
          ? runHere(n, MAIN_SLICE_MS, listener)
          : runInWorker(n, wasm, listener);
        runners.set(account, runner);
      } catch (cause) {
        if (onMainThread) throw cause;
        ledger.fail(account);
      }
    }

    function deal() {
      if (runners.size === 0) hire(true);
      // One each before anyone's reserve, in case there are few chunks.
      for (const [account, runner] of [...runners, ...runners]) {
        const chunk = ledger.claim(account);
        if (chunk !== undefined) runner.add(chunk);
      }
    }

    function advance() {
      try {
        deal();
        onProgress?.(ledger.progress());
      } catch (cause) {
        return fail(cause);
      }
      if (!ledger.isComplete) return;
      stop();
      resolve(ledger.result);
    }

    signal?.addEventListener('abort', abort);
    for (let hired = 0; hired < Math.min(workers, chunks); hired++) hire(false);
    advance();
  });
}
