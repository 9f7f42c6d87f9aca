import { nodeCores, nodeThreads } from './node-builtins.js';
import type { Runner, RunnerListener } from './runner.js';
import type { Order } from './worker.js';
import source from './worker.ts?bundle';

/** A working worker reports many times a second; one that was killed sends no event at all. */
const SILENT_SECONDS = 10;

interface Thread {
  postMessage(order: Order): void;
  terminate(): unknown;
}

let scriptUrl: string | undefined;

export function coreCount(): number {
  return nodeCores() ?? globalThis.navigator?.hardwareConcurrency ?? 1;
}

/** A runner in a worker of its own. Where workers are forbidden it throws, or fails soon. */
export function runInWorker(
  n: number,
  wasm: Uint8Array<ArrayBuffer>,
  listener: RunnerListener,
): Runner {
  let stopped = false;
  let unfinished = 0;
  let silence = 0;

  const thread = startThread({
    onReport(report) {
      silence = 0;
      if (report.done === 1) unfinished--;
      if (!stopped) listener.onReport(report);
    },
    onFailure(cause) {
      if (!stopped) listener.onFailure(cause);
    },
  });
  thread.postMessage({ n, wasm });

  // Counts ticks instead of reading a clock, so that a sleeping laptop is not a dead worker.
  const watchdog = setInterval(() => {
    if (unfinished > 0 && ++silence > SILENT_SECONDS) {
      listener.onFailure(new Error('A worker has stopped answering.'));
    }
  }, 1000);

  return {
    add(chunk) {
      unfinished++;
      thread.postMessage({ chunk });
    },
    stop() {
      stopped = true;
      clearInterval(watchdog);
      thread.terminate();
    },
  };
}

function startThread({ onReport, onFailure }: RunnerListener): Thread {
  const node = typeof Worker === 'undefined' && nodeThreads();
  if (node) {
    return new node.Worker(source, { eval: true, execArgv: [] })
      .on('message', onReport)
      .on('error', onFailure)
      .on('exit', onFailure);
  }
  // A classic Blob worker is the one kind that also starts from file:// and in a sandbox.
  scriptUrl ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(scriptUrl);
  worker.onmessage = ({ data }) => onReport(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure(event);
  };
  return worker;
}
