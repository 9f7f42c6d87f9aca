import { bundle } from './bundle.mjs';

/** A strategy's program, as a reader would copy it. @param {string} strategy @param {string} language */
export async function listingText(strategy, language) {
  const code = await bundle('./strategies/index.ts', 'esm');
  const { listingFor } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  return /** @type {string} */ (listingFor(strategy, language).text);
}
