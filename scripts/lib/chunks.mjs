// Splits the full page at each `import()`, into classic scripts for www/page/chunk-loader.ts.
import { basename, join } from 'node:path';
import { build, transform } from 'esbuild';
import { BUNDLING, bundle } from './bundle.mjs';
import { fail, root } from './shell.mjs';

const MAIN = join(root, 'www', 'page', 'main.ts');
/** Chromium then compiles the whole file on another thread while it downloads. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * esbuild makes a chunk for each set of entries that share a module. With every entry importing
 * the main one, all that the first screen needs stays in one piece.
 * @type {import('esbuild').Plugin}
 */
const afterMain = {
  name: 'after-main',
  setup(plugin) {
    const namespace = 'on-demand';
    plugin.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' ? { path: join(resolveDir, path), namespace } : undefined,
    );
    plugin.onLoad({ filter: /^/, namespace }, ({ path }) => ({
      contents: `import ${JSON.stringify(MAIN)}; export * from ${JSON.stringify(path)};`,
      resolveDir: root,
    }));
  },
};

/**
 * @param {string} name
 * @param {string} module the chunk as an ES module
 * @param {string[]} names of all chunks
 */
async function asClassicScript(name, module, names) {
  const source = names.reduce(
    (text, other) => text.replaceAll(`import("./${other}")`, `importChunk("${other}")`),
    module,
  );
  const { code } = await transform(source, {
    format: 'cjs',
    minify: true,
    target: BUNDLING.target,
  });
  return `(self.nqueensChunks??={})["${name}"]=(module,require,importChunk)=>{"use strict";${code}};\n`;
}

/** The text of page.js and of each file in page/, by path. */
export async function pageScripts() {
  const { outputFiles, metafile } = await build({
    ...BUNDLING,
    entryPoints: [MAIN],
    format: 'esm',
    splitting: true,
    outdir: 'page',
    // A cached page.js must never meet the chunks of another build.
    chunkNames: '[name]-[hash]',
    metafile: true,
    plugins: [afterMain, ...BUNDLING.plugins],
  });
  const outputs = new Map(
    Object.entries(metafile.outputs).map(([path, output]) => [basename(path), output]),
  );
  const names = [...outputs.keys()];
  const first = names.find((name) => outputs.get(name)?.inputs['page/main.ts']?.bytesInOutput);
  if (!first) fail('No chunk holds page/main.ts.');

  /** @type {(name: string) => string[]} */
  const withImports = (name) => [
    name,
    ...(outputs.get(name)?.imports ?? [])
      .filter(({ kind }) => kind === 'import-statement')
      .flatMap(({ path }) => withImports(basename(path))),
  ];
  const atStart = new Set(withImports(String(first)));
  const later = names.filter((name) => name !== 'main.js' && !atStart.has(name));
  const files = Object.fromEntries(
    later
      .filter((name) => outputs.get(name)?.entryPoint)
      .map((name) => [name, [...new Set(withImports(name))].filter((file) => !atStart.has(file))]),
  );

  /** @type {Map<string, string>} */
  const scripts = new Map();
  let page = COMPILE_HINT;
  for (const { path, text } of outputFiles) {
    const name = basename(path);
    if (atStart.has(name)) page += await asClassicScript(name, text, names);
    if (later.includes(name)) scripts.set(`page/${name}`, await asClassicScript(name, text, names));
  }
  const CHUNKS = JSON.stringify({ first, files });
  return scripts.set(
    'page.js',
    page + (await bundle('./page/chunk-loader.ts', 'iife', { CHUNKS })),
  );
}
