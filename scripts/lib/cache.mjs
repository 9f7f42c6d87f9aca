// Slow things that are made once for this user, outside the project, so that every checkout and
// every rebuild shares them.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { root } from './shell.mjs';

const cache = join(homedir(), '.cache', 'nqueens');

/** @param {(string | Uint8Array)[]} contents */
export function hashOf(...contents) {
  const hash = createHash('sha256');
  for (const content of contents) hash.update(content);
  return hash.digest('hex').slice(0, 12);
}

/**
 * A folder that `fill` fills, unless it already did for the same inputs. An interrupted `fill`
 * leaves nothing that could be taken for finished.
 * @param {string} name
 * @param {string[]} inputs files of the project
 * @param {(folder: string) => unknown} fill
 */
export async function cachedFolder(name, inputs, fill) {
  const key = hashOf(...inputs.map((file) => readFileSync(join(root, file))));
  const folder = join(cache, `${name}-${key}`);
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(`${folder}.`);
  try {
    await fill(draft);
    // Another build may have finished the same work meanwhile.
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
