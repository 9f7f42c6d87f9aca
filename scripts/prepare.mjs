// Builds what the npm package holds: all of dist/ but the compilers.
import { writeStrategyTable } from './lib/strategy-table.mjs';
import { ensureToolchain } from './lib/toolchain.mjs';
import { buildWasm } from './lib/wasm.mjs';

ensureToolchain();
await buildWasm();
await writeStrategyTable();
// Imported late, because it needs the packages that were just installed.
const { writeDist } = await import('./lib/dist.mjs');
await writeDist();
