import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.mjs';
import { root } from './shell.mjs';

const dist = join(root, 'dist');

/** @type {[file: string, entry: string, format: 'iife' | 'esm'][]} */
const SCRIPTS = [
  ['engine.mjs', 'engine/index.ts', 'esm'],
  ['count.mjs', 'count/index.ts', 'esm'],
];

export async function writeDist() {
  mkdirSync(dist, { recursive: true });
  for (const [file, entry, format] of SCRIPTS) {
    if (!existsSync(join(root, 'www', entry))) continue;
    writeFileSync(join(dist, file), await bundle(`./${entry}`, format));
  }
}
