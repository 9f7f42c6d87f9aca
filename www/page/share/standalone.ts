import notices from 'build:licences';
import { PALETTES } from '../../draw/theme.js';
import script from '../../element/script.ts?bundle';
import { WORDS } from '../../locales/share.js';
import type { Options } from '../../options/schema.js';
import { escapeMarkup } from '../../util/markup.js';
import { type Content, isTour } from './content.js';
import { figureTag, titleOf } from './snippets.js';

/** One page that needs nothing else. It holds nqueens.js and that script's licences. */
export function standalonePage(options: Options, content?: Content): string {
  const { lang, theme } = options;
  const title = escapeMarkup(titleOf(options, content));
  // In a script element the HTML parser acts on these two, even inside a string.
  const inline = script.replace(/<(?=!--|\/script)/gi, '\\x3c');
  const background = (name: 'light' | 'dark') =>
    `html { background: ${PALETTES[theme === 'auto' ? name : theme].background} }`;
  // A tour is for a projector, and has large type, but not so large that its panels stack.
  const fontSize = isTour(content) ? 'min(100vw / 56, 100vh / 34)' : 'min(100vw / 80, 100vh / 46)';
  return `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${theme === 'auto' ? 'light dark' : theme}">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>
${background('light')}
@media (prefers-color-scheme: dark) { ${background('dark')} }
body { margin: 0 }
h1 { position: absolute; margin: 0; font-size: 1em; clip-path: inset(50%) }
main { box-sizing: border-box; height: 100vh; padding: 8px }
n-queens { height: 100%; --nq-font-size: max(14px, ${fontSize}) }
</style>
<main>
<h1>${title}</h1>
${figureTag(options, content, 'standalone')}
</main>
<noscript>${WORDS[lang].needsScript}</noscript>
<script>${inline}</script>
<pre hidden>${escapeMarkup(notices)}</pre>
</html>
`;
}
