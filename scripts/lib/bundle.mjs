import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './shell.mjs';

/** `import source from './file.ts?bundle'` gives that file as the text of a classic script. */
const bundleAsText = {
  name: 'bundle-as-text',
  /** @param {import('esbuild').PluginBuild} plugin */
  setup(plugin) {
    plugin.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) =>
      suffix === '?bundle' ? { contents: await bundle(path, 'iife'), loader: 'text' } : undefined,
    );
  },
};

/**
 * One minified, self-contained script.
 * @param {string} entry
 * @param {'iife' | 'esm'} format
 * @returns {Promise<string>}
 */
export async function bundle(entry, format) {
  const { outputFiles } = await build({
    absWorkingDir: join(root, 'www'),
    entryPoints: [entry],
    bundle: true,
    format,
    minify: true,
    target: ['chrome111', 'firefox115', 'safari16.4'],
    loader: { '.c': 'text', '.py': 'text', '.java': 'text', '.rs': 'text' },
    plugins: [bundleAsText],
    write: false,
  });
  return outputFiles.map((file) => file.text).join('');
}
