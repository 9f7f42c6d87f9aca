import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { root, run, runTool } from './shell.mjs';
import { WASM_TARGET } from './toolchain.mjs';

/** The engine ships in every blog post, so it is built for size. */
const OPT_LEVELS = { engine: 's', count: '3', analysis: '3', program: 's', instrument: 's' };

/** What Safari 16.4, the oldest browser supported, can run. */
const WASM_FEATURES = [
  'simd',
  'bulk-memory',
  'bulk-memory-opt',
  'multivalue',
  'mutable-globals',
  'nontrapping-float-to-int',
  'reference-types',
  'sign-ext',
];

const out = join(root, 'build', 'wasm');

/** Writes build/wasm/NAME.js (the glue) and NAME-base64.js (the module), each with types. */
export async function buildWasm(names = Object.keys(OPT_LEVELS)) {
  mkdirSync(out, { recursive: true });
  for (const [name, optLevel] of Object.entries(OPT_LEVELS)) {
    if (names.includes(name)) await bind(name, compile(name, optLevel));
  }
}

/** @param {string} name @param {string} optLevel */
function compile(name, optLevel) {
  const targetDir = join(root, 'target', `wasm-${name}`);
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), '.cargo');
  const flags = [
    '-Ctarget-feature=+simd128',
    // Panic messages would otherwise publish the builder's home folder.
    `--remap-path-prefix=${cargoHome}=cargo`,
  ];
  // Named in Cargo.toml, a cdylib would be built for the host too, and on Windows its
  // nqueens.pdb would collide with the command's.
  const library = ['--lib', '--crate-type', 'cdylib'];
  const args = ['rustc', '-q', '--locked', '--release', ...library, '--features', name];
  run('cargo', [...args, '--target', WASM_TARGET, '--target-dir', targetDir], {
    env: {
      ...process.env,
      CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f'),
      CARGO_PROFILE_RELEASE_OPT_LEVEL: optLevel,
    },
  });
  return join(targetDir, WASM_TARGET, 'release', 'nqueens.wasm');
}

/** @param {string} name @param {string} compiled */
async function bind(name, compiled) {
  const stamp = join(out, `${name}.sha256`);
  const digest = createHash('sha256')
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;

  console.log(`Generating the bindings of the ${name} module.`);
  run('cargo', ['run', '-q', '-p', 'bindgen', '--example', 'bindgen', '--', compiled, name, out]);
  const wasm = join(out, `${name}_bg.wasm`);
  const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
  const strip = ['--strip-debug', '--strip-producers'];
  runTool('wasm-opt', [name === 'engine' ? '-Oz' : '-O2', ...strip, ...features, wasm, '-o', wasm]);

  // Base64 hides repeats from a server's compression, so the engine is compressed first.
  const bytes = name === 'engine' ? await gzipHard(readFileSync(wasm)) : readFileSync(wasm);
  const base64 = bytes.toString('base64');
  writeFileSync(join(out, `${name}-base64.js`), `export default '${base64}';\n`);
  writeFileSync(
    join(out, `${name}-base64.d.ts`),
    'declare const wasm: string;\nexport default wasm;\n',
  );
  writeFileSync(stamp, digest);
}

/** Plain gzip, about 6% smaller than zlib's best. @param {Buffer} bytes */
async function gzipHard(bytes) {
  // Imported late, because a first build installs it.
  const { default: zopfli } = await import('@gfx/zopfli');
  return Buffer.from(await zopfli.gzipAsync(bytes, { numiterations: 15 }));
}
