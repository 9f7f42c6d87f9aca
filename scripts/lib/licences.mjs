import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fail, root } from './shell.mjs';
import { WASM_TARGET } from './toolchain.mjs';

/** @typedef {{ name: string, version: string, license: string, folder: string }} Library */

/** The npm packages that www/ imports. @returns {Library[]} */
function bundledPackages() {
  const www = join(root, 'www');
  const names = readdirSync(www, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.d.ts'))
    .flatMap((file) => [
      ...readFileSync(join(www, file), 'utf8').matchAll(/ from '((?:@[\w-]+\/)?[\w-]+)[/'].*;$/gm),
    ])
    .map(([, name = '']) => name);
  return [...new Set(names)].sort().map((name) => {
    const folder = join(root, 'node_modules', name);
    return { ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')), folder };
  });
}

/** The crates that the wasm modules are linked with. @returns {Library[]} */
function linkedCrates() {
  /** @param {string[]} args */
  const cargo = (...args) =>
    execFileSync('cargo', [...args, '-q', '--locked', '--features', 'engine,count,analysis'], {
      cwd: root,
      encoding: 'utf8',
      maxBuffer: 1 << 26,
    });
  const edges = ['--edges', 'normal,no-proc-macro', '--prefix', 'none'];
  const linked = cargo('tree', '--target', WASM_TARGET, ...edges).split('\n');
  /** @type {{ packages: (Library & { source: string | null, manifest_path: string })[] }} */
  const { packages } = JSON.parse(
    cargo('metadata', '--format-version', '1', '--filter-platform', WASM_TARGET),
  );
  return packages
    .filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** Where a library offers a choice of licences, this takes MIT. @param {Library} library */
function textOf({ name, folder }) {
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const hasMit = files.some((file) => /mit/i.test(file));
  const chosen = files.filter((file) => !hasMit || !/apache/i.test(file));
  if (!chosen.length) fail(`${name} is bundled, but has no licence file.`);
  return chosen.map((file) => readFileSync(join(folder, file), 'utf8').trim()).join('\n\n');
}

/** The notices that must go with every copy of dist/. */
export function licenceNotices() {
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const library of [...bundledPackages(), ...linkedCrates()]) {
    const text = textOf(library);
    const title = `${library.name} ${library.version} (${library.license})`;
    holders.set(text, [...(holders.get(text) ?? []), title]);
  }
  return [
    `nqueens-visualizer\n\n${readFileSync(join(root, 'LICENSE'), 'utf8').trim()}`,
    'The scripts in this folder contain the libraries below, and parts of the Rust standard\nlibrary (MIT OR Apache-2.0, copyright The Rust Project Developers).',
    ...[...holders].map(([text, titles]) => `${titles.join('\n')}\n\n${text}\n`),
  ].join(`\n\n${'-'.repeat(80)}\n\n`);
}
