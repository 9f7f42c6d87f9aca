import { initSync } from '../../build/wasm/count.js';
import { nodeThreads } from './node-builtins.js';
import { type Report, type Runner, runHere } from './runner.js';

/** The board comes first, then the chunks to count. */
export type Order = { n: number; wasm: Uint8Array<ArrayBuffer> } | { chunk: number };

/** Short, because WebKit ends a worker only between wasm calls. */
const SLICE_MS = 25;

const port = (nodeThreads()?.parentPort ?? globalThis) as unknown as MessagePort;
let runner: Runner | undefined;

function onReport(report: Report) {
  port.postMessage(report);
}

function onFailure(cause: unknown) {
  // An uncaught error reaches the pool, which a rejected promise would not.
  setTimeout(() => {
    throw cause;
  });
}

port.onmessage = ({ data: order }: MessageEvent<Order>) => {
  if ('chunk' in order) return runner?.add(order.chunk);
  initSync({ module: order.wasm });
  runner = runHere(order.n, SLICE_MS, { onReport, onFailure });
};
