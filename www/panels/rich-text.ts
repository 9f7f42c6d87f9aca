import { html } from 'lit/html.js';
import { phrasesOf } from '../locales/voice.js';

/** One of the product's own sentences, with its marked words picked out. */
export function richText(sentence: string): unknown[] {
  return phrasesOf(sentence).map(({ text, style }) =>
    style === 'plain' ? text : html`<b class=${style}>${text}</b>`,
  );
}
