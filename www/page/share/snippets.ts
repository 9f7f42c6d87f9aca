// What people paste and save. It is written from options that were read, never from typed text.
import { PALETTES } from '../../draw/theme.js';
import { WORDS } from '../../locales/share.js';
import { voiceOf } from '../../locales/voice.js';
import { formatOption } from '../../options/format.js';
import { writeLink } from '../../options/link.js';
import { withDefaults } from '../../options/read.js';
import { OPTION_NAMES, type Options } from '../../options/schema.js';
import { escapeMarkup } from '../../util/markup.js';
import { FRAME_WIDTH, type FrameHeights } from './frame-heights.js';

/** The size, the language, and whatever differs from its default. */
export function attributesOf(options: Options): [name: string, value: string][] {
  const defaults = withDefaults({ n: options.n }, options.lang);
  return OPTION_NAMES.flatMap((name): [string, string][] => {
    const value = formatOption(options, name);
    const isNeeded = name === 'n' || name === 'lang' || value !== formatOption(defaults, name);
    return isNeeded && value !== null ? [[name, value]] : [];
  });
}

const titleOf = (options: Options) => `${voiceOf(options).words.figure} (N = ${options.n})`;

function figureTag(options: Options): string {
  const attributes = attributesOf(options).map(([name, value]) =>
    value ? `${name}="${escapeMarkup(value)}"` : name,
  );
  return `<n-queens ${attributes.join(' ')}></n-queens>`;
}

export function elementSnippet(options: Options, assets: string): string {
  return `<script src="${escapeMarkup(assets)}nqueens.js"></script>\n${figureTag(options)}`;
}

export function frameAddress(options: Options, assets: string): string {
  return `${assets}embed.html${writeLink(attributesOf(options))}`;
}

export function frameSnippet(options: Options, assets: string, heights: FrameHeights): string {
  const { wide, narrow } = heights;
  // The middle term is huge on a phone and negative elsewhere: a media query, in an attribute.
  const height =
    narrow > wide ? `;height:clamp(${wide}px,(${FRAME_WIDTH}px - 100vw)*999,${narrow}px)` : '';
  const [source, title] = [frameAddress(options, assets), titleOf(options)].map(escapeMarkup);
  return `<iframe src="${source}" title="${title}" width="${FRAME_WIDTH}" height="${wide}" loading="lazy" style="max-width:100%;border:0${height}"></iframe>`;
}

/** One page that needs nothing else. `script` is the text of nqueens.js, `notices` its licences. */
export function standalonePage(options: Options, script: string, notices: string): string {
  const { lang, theme } = options;
  const title = escapeMarkup(titleOf(options));
  // In a script element the HTML parser acts on these two, even inside a string.
  const inline = script.replace(/<(?=!--|\/script)/gi, '\\x3c');
  const background = (name: 'light' | 'dark') =>
    `html { background: ${PALETTES[theme === 'auto' ? name : theme].background} }`;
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
n-queens { height: 100%; --nq-font-size: max(14px, min(100vw / 80, 100vh / 46)) }
</style>
<main>
<h1>${title}</h1>
${figureTag(options)}
</main>
<noscript>${WORDS[lang].needsScript}</noscript>
<script>${inline}</script>
<pre hidden>${escapeMarkup(notices)}</pre>
</html>
`;
}

const PRIVATE_HOST =
  /(^|\.)(localhost|local)$|^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|^\[::1?\]$/;

/** Whether only this computer, or its own network, can open an address. */
export function isPrivate(address: string): boolean {
  const host = /^https?:\/\//.test(address) ? new URL(address).hostname : undefined;
  return host === undefined || PRIVATE_HOST.test(host);
}
