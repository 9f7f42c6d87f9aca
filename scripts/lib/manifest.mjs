import { bundle } from './bundle.mjs';

const script = await bundle('./element/manifest.ts', 'esm');
const built = await import(`data:text/javascript,${encodeURIComponent(script)}`);

/** The content of custom-elements.json, from the options schema. @returns {object} */
export function manifest() {
  return built.manifest;
}
