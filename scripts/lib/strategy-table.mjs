import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './shell.mjs';

/** Options are read before any wasm has loaded, so the names and limits in Rust's table are copied. */
export async function writeStrategyTable() {
  const built = join(root, 'build', 'wasm');
  const engine = await import(pathToFileURL(join(built, 'engine.js')).href);
  engine.initSync({ module: readFileSync(join(built, 'engine_bg.wasm')) });
  /** @type {{ name: string, maxN: number }[]} */
  const rows = engine.strategies();
  const table = Object.fromEntries(rows.map(({ name, maxN }) => [name, maxN]));
  const folder = join(root, 'www', 'engine', 'generated');
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, 'strategies.ts'),
    `// Made from src/strategy.rs by the build.\nexport const LARGEST_N = ${JSON.stringify(table)};\n`,
  );
}
