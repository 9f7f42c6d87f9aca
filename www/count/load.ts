import init from '../../build/wasm/count.js';
import base64 from '../../build/wasm/count-base64.js';
import { decodeBase64 } from '../util/base64.js';

let loading: Promise<Uint8Array<ArrayBuffer>> | undefined;

/** Loads the wasm on this thread, once, and gives its bytes for the workers. */
export function loadWasm(): Promise<Uint8Array<ArrayBuffer>> {
  loading ??= instantiate();
  return loading;
}

async function instantiate() {
  const wasm = decodeBase64(base64);
  try {
    await init({ module_or_path: wasm });
  } catch (cause) {
    const reason =
      typeof WebAssembly === 'undefined'
        ? 'which is missing or turned off here'
        : "with SIMD, and 'wasm-unsafe-eval' in any Content Security Policy";
    throw new Error(`Counting needs WebAssembly, ${reason}.`, { cause });
  }
  return wasm;
}
