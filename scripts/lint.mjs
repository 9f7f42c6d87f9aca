import { lintPython } from './lib/python-lint.mjs';
import { run, runTool } from './lib/shell.mjs';
import { writeStrategyTable } from './lib/strategy-table.mjs';
import { ensureToolchain, WASM_TARGET } from './lib/toolchain.mjs';
import { buildWasm } from './lib/wasm.mjs';

ensureToolchain();
run('cargo', ['fmt', '--all', '--check']);
const denyWarnings = ['--', '-D', 'warnings'];
const everything = ['--workspace', '--all-targets', '--all-features'];
run('cargo', ['clippy', '-q', '--locked', ...everything, ...denyWarnings]);
const bindings = ['--lib', '--all-features', '--target', WASM_TARGET];
run('cargo', ['clippy', '-q', '--locked', ...bindings, ...denyWarnings], {
  env: { ...process.env, RUSTFLAGS: '-Ctarget-feature=+simd128' },
});
runTool('biome', ['ci', '--error-on-warnings']);
await lintPython();
// tsc checks the source against the generated bindings.
await buildWasm();
await writeStrategyTable();
runTool('tsc', []);
