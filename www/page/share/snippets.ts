// What people paste. It is written from options that were read, never from typed text.
import { voiceOf } from '../../locales/voice.js';
import { formatOption } from '../../options/format.js';
import { writeLink } from '../../options/link.js';
import { withDefaults } from '../../options/read.js';
import { OPTION_NAMES, type Options } from '../../options/schema.js';
import { escapeMarkup } from '../../util/markup.js';
import { type Content, contentElement } from './content.js';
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

export const titleOf = (options: Options) => `${voiceOf(options).words.figure} (N = ${options.n})`;

export function figureTag(options: Options, content?: Content): string {
  const attributes = attributesOf(options).map(([name, value]) =>
    value ? `${name}="${escapeMarkup(value)}"` : name,
  );
  // Markdown leaves a block alone if its first tag has a line to itself.
  const child = content ? `\n${contentElement(content).outerHTML}\n` : '';
  return `<n-queens ${attributes.join(' ')}>${child}</n-queens>`;
}

export function elementSnippet(options: Options, assets: string, content?: Content): string {
  return `<script src="${escapeMarkup(assets)}nqueens.js"></script>\n${figureTag(options, content)}`;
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

const PRIVATE_HOST =
  /(^|\.)(localhost|local)$|^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|^\[::1?\]$/;

/** Whether only this computer, or its own network, can open an address. */
export function isPrivate(address: string): boolean {
  const host = /^https?:\/\//.test(address) ? new URL(address).hostname : undefined;
  return host === undefined || PRIVATE_HOST.test(host);
}
