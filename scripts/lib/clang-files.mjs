// The files of the C and C++ runtime: the compiler, its headers and libraries, and a precompiled
// header.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { bundle } from './bundle.mjs';
import { root } from './shell.mjs';

const OWN_FOLDER = 'www/run/clang/sysroot';

const ownFiles = readdirSync(join(root, OWN_FOLDER), { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.[ch]$/.test(name))
  .map((name) => name.replaceAll(sep, '/'))
  .sort();

/** A change in any of these makes the files again. */
export const inputs = [
  'scripts/lib/clang-files.mjs',
  ...['archive', 'options', 'sysroot', 'toolchain'].map((name) => `www/run/clang/${name}.ts`),
  ...ownFiles.map((name) => `${OWN_FOLDER}/${name}`),
];

const TAR_BLOCK = 512;

/**
 * The regular files of a tar archive whose paths are short, as they are under /usr.
 * @param {Buffer} tar
 */
function untar(tar) {
  const files = new Map();
  for (let header = 0; tar[header]; ) {
    /** @param {number} start @param {number} length */
    const field = (start, length) =>
      tar.toString('utf8', header + start, header + start + length).replace(/\0.*/s, '');
    const size = Number.parseInt(field(124, 12), 8);
    const start = header + TAR_BLOCK;
    if (field(156, 1) === '0')
      files.set(`/usr/${field(0, 100)}`, tar.subarray(start, start + size));
    header = start + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
  return files;
}

/**
 * @param {string} modules the node_modules folder that has @yowasp/clang
 * @returns {Promise<{ name: string, bytes: Uint8Array, languages: ('c' | 'cpp')[] }[]>}
 */
export async function files(modules) {
  /** @param {string} name */
  const packaged = (name) => readFileSync(join(modules, '@yowasp/clang/gen', name));
  const llvm = packaged('llvm.core.wasm');
  const code = await bundle('run/clang/sysroot.ts', 'esm');
  /** @type {typeof import('../../www/run/clang/sysroot.js')} */
  const { makeSysroots } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

  console.log('Precompiling the C++ headers, which takes about a minute.');
  const { c, cpp, header } = await makeSysroots(
    await WebAssembly.compile(llvm),
    untar(packaged('llvm-resources.tar')),
    new Map(ownFiles.map((name) => [name, readFileSync(join(root, OWN_FOLDER, name))])),
  );
  return [
    { name: 'llvm.wasm', bytes: llvm, languages: ['c', 'cpp'] },
    { name: 'c.files', bytes: c, languages: ['c', 'cpp'] },
    { name: 'cpp.files', bytes: cpp, languages: ['cpp'] },
    { name: 'cpp.pch', bytes: header, languages: ['cpp'] },
  ];
}
