import init, { initSync, TargetCode } from '../../build/wasm/engine.js';
import base64 from '../../build/wasm/engine-base64.js';
import { decodeBase64 } from '../util/base64.js';
import { inflate } from '../util/inflate.js';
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

/** Compiles the module, once for all searches. Nothing else here works before that. */
export function loadEngine(): Promise<{ memory: WebAssembly.Memory }> {
  loading ??= inflate(decodeBase64(base64), 'gzip').then((bytes) => {
    try {
      // It takes two milliseconds, and the first frame then has a search to show.
      return initSync({ module: bytes });
    } catch {
      // Chrome before 115 compiles only tiny modules at once.
      return init({ module_or_path: bytes });
    }
  });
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
