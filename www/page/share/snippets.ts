// What people paste. It is written from options that were read, never from typed text.
import { voiceOf } from '../../locales/voice.js';
import { formatOption } from '../../options/format.js';
import { writeLink } from '../../options/link.js';
import { withDefaults } from '../../options/read.js';
import { OPTION_NAMES, type Options } from '../../options/schema.js';
import { escapeMarkup } from '../../util/markup.js';
import { type Content, contentElement } from './content.js';
import { FRAME_WIDTH } from './frame-height.js';

/** The size, the language, and whatever differs from its default. */
export function attributesOf(options: Options, content?: Content): [name: string, value: string][] {
  const defaults = withDefaults({ n: options.n }, options.lang);
  // A recording has its own size, and other panels by default.
  const always = ['lang', content && 'recording' in content ? 'panels' : 'n'];
  return OPTION_NAMES.flatMap((name): [string, string][] => {
    const value = formatOption(options, name);
    const isNeeded = always.includes(name) || value !== formatOption(defaults, name);
    return isNeeded && value !== null ? [[name, value]] : [];
  });
}

export const titleOf = (options: Options) => `${voiceOf(options).words.figure} (N = ${options.n})`;

export function figureTag(options: Options, content?: Content, ...flags: string[]): string {
  const attributes = attributesOf(options, content).map(([name, value]) =>
    value ? `${name}="${escapeMarkup(value)}"` : name,
  );
  // Markdown leaves a block alone if its first tag has a line to itself.
  const child = content ? `\n${contentElement(content).outerHTML}\n` : '';
  return `<n-queens ${[...attributes, ...flags].join(' ')}>${child}</n-queens>`;
}

export function elementSnippet(options: Options, assets: string, content?: Content): string {
  return `<script src="${escapeMarkup(assets)}nqueens.js"></script>\n${figureTag(options, content)}`;
}

export function frameAddress(options: Options, assets: string): string {
  return `${assets}embed.html${writeLink(attributesOf(options))}`;
}

/** One height does, because the figure fits whatever frame a narrower column leaves it. */
export function frameSnippet(options: Options, assets: string, height: number): string {
  const [source, title] = [frameAddress(options, assets), titleOf(options)].map(escapeMarkup);
  return `<iframe src="${source}" title="${title}" width="${FRAME_WIDTH}" height="${height}" loading="lazy" style="max-width:100%;border:0"></iframe>`;
}

const PRIVATE_HOST =
  /(^|\.)(localhost|local)$|^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|^\[::1?\]$/;

/** Whether only this computer, or its own network, can open an address. */
export function isPrivate(address: string): boolean {
  const host = /^https?:\/\//.test(address) ? new URL(address).hostname : undefined;
  return host === undefined || PRIVATE_HOST.test(host);
}
