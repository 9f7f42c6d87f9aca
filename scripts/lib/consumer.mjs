// A project outside the checkout that uses the package, for the checks of packing and installing.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { invocation } from './shell.mjs';

/** Uses all three exports, and prints the first solution and the totals of N = 8 as JSON. */
const PROGRAM = `
import { createSearch } from 'nqueens-visualizer';
import { count } from 'nqueens-visualizer/count';
import 'nqueens-visualizer/element';

const search = await createSearch({ n: 8 });
await search.seek('solution:1');
console.log(JSON.stringify({ queens: search.state.queens, ...(await count(8, { workers: 2 })) }));
search.dispose();
`;

/** OEIS A141843, A000170 and A002562. */
export const RIGHT_OUTPUT = { queens: [0, 4, 7, 5, 2, 6, 1, 3], total: 92, distinct: 12 };

/**
 * A command's output. A failure throws, with what the command said.
 * @param {string} cwd
 * @param {string} command
 * @param {string[]} args
 */
export function outputOf(cwd, command, ...args) {
  const { file, rest, shell } = invocation(command, args);
  return execFileSync(file, rest, { cwd, shell, encoding: 'utf8', stdio: 'pipe' });
}

/**
 * Makes a project with main.mjs in `folder`, and installs the package into it.
 * @param {string} folder
 * @param {string} source A tarball or a git URL.
 */
export function createConsumer(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  writeFileSync(join(folder, 'main.mjs'), PROGRAM);
  outputOf(folder, 'npm', 'install', '--no-audit', '--no-fund', source);
}

/** @param {string} folder @param {string} file @returns {unknown} */
export function runConsumer(folder, file = 'main.mjs') {
  return JSON.parse(outputOf(folder, process.execPath, file));
}

/**
 * Bundles main.mjs as a site's build would, and gives the bundle's name.
 * @param {string} folder
 */
export async function bundleConsumer(folder) {
  const { build } = await import('esbuild');
  const { warnings } = await build({
    absWorkingDir: folder,
    entryPoints: ['main.mjs'],
    outfile: 'bundle.mjs',
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
  });
  if (warnings.length) throw new Error(`The bundler warned: ${warnings[0]?.text}`);
  return 'bundle.mjs';
}
