import init, { TargetCode } from '../../build/wasm/engine.js';
import base64 from '../../build/wasm/engine-base64.js';
import { decodeBase64 } from '../util/base64.js';
import type { Target } from './position.js';
import type { Square } from './types.js';

export {
  allowed_squares,
  conflict,
  family,
  Machine,
  open_squares,
  Seek,
  UnitCode,
  unpruned_nodes,
} from '../../build/wasm/engine.js';

let loading: Promise<{ memory: WebAssembly.Memory }> | undefined;

async function unpack(): Promise<ArrayBuffer> {
  const unzip = new DecompressionStream('gzip');
  const writer = unzip.writable.getWriter();
  writer.write(decodeBase64(base64));
  writer.close();
  return new Response(unzip.readable).arrayBuffer();
}

/** Compiles the module, once for all searches. Nothing else here works before that. */
export function loadEngine(): Promise<{ memory: WebAssembly.Memory }> {
  loading ??= unpack().then((bytes) => init({ module_or_path: bytes }));
  return loading;
}

/** Squares as the core takes them: a row and a column each. */
export function bytesOf(squares: readonly Square[]): Uint8Array {
  return new Uint8Array(squares.flatMap(({ row, col }) => [row, col]));
}

/** Lends a target to the core for one call. */
export function withTargetCode<T>(target: Target, use: (code: TargetCode) => T): T {
  const number = 'number' in target ? target.number : 0;
  const columns = new Uint8Array('columns' in target ? target.columns : []);
  const code = new TargetCode(target.kind, number, columns);
  try {
    return use(code);
  } finally {
    code.free();
  }
}
