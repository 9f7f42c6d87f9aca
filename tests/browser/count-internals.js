// Bundled into a classic script, as the full page bundles these modules.
import { estimateSeconds } from '../../www/count/estimate.js';
import { count } from '../../www/count/index.js';
import { countInPool } from '../../www/count/pool.js';

/** The result of a count, with its last progress. */
async function observeCount(n, workers) {
  let last;
  const result = await countInPool(n, { workers, onProgress: (progress) => (last = progress) });
  return { result, ...last };
}

Object.assign(globalThis, { count, estimateSeconds, observeCount });
