// The files of the Python runtime.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A change in any of these makes the files again. */
export const inputs = ['scripts/lib/python-files.mjs'];

/**
 * @param {string} modules the node_modules folder that has pyodide
 * @returns {Promise<import('./runtimes.mjs').RuntimeFile[]>}
 */
export async function files(modules) {
  /** @param {string} name */
  const packaged = (name) => readFileSync(join(modules, 'pyodide', name));
  // The packages that it lists are not shipped.
  const lock = { ...JSON.parse(packaged('pyodide-lock.json').toString()), packages: {} };
  return [
    { name: 'pyodide.asm.wasm', bytes: packaged('pyodide.asm.wasm') },
    { name: 'python_stdlib.zip', bytes: packaged('python_stdlib.zip') },
    { name: 'pyodide-lock.json', bytes: Buffer.from(JSON.stringify(lock)) },
  ].map((file) => ({ ...file, languages: ['python'] }));
}
