import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { NQueensElement } from '../../element/api.js';
import { WORDS } from '../../locales/share.js';
import type { Options } from '../../options/schema.js';
import type { Page } from '../view.js';
import type { Content } from './content.js';
import type { Copier } from './copier.js';
import { download } from './download.js';
import { type FrameHeights, frameHeights } from './frame-heights.js';
import { Pictures } from './pictures.js';
import { attributesOf, elementSnippet, frameAddress, frameSnippet } from './snippets.js';
import { standalonePage } from './standalone.js';

const ROUTES = ['element', 'frame', 'file', 'picture'] as const;

/** The four ways to take the previewed figure away. */
export class Outputs {
  readonly #page: Page;
  readonly #copier: Copier;
  readonly #child: Content | undefined;
  readonly #pictures: Pictures;
  #route: (typeof ROUTES)[number] = 'element';
  #measured: { key: string; heights: FrameHeights } | undefined;
  #saved: { text: string; url: string } | undefined;

  constructor(page: Page, preview: NQueensElement, copier: Copier, content?: Content) {
    this.#child = content;
    this.#page = page;
    this.#copier = copier;
    this.#pictures = new Pictures(page, preview);
  }

  template(options: Options): TemplateResult {
    const words = WORDS[this.#page.lang];
    const tab = (route: (typeof ROUTES)[number]) => {
      const choose = () => {
        this.#route = route;
        this.#page.refresh();
      };
      return html`<button aria-pressed=${route === this.#route} @click=${choose}>${words.routes[route]}</button>`;
    };
    // An address has no room for a recording or a tour.
    const routes = ROUTES.filter((route) => route !== 'frame' || !this.#child);
    return html`<div class="outputs">
      <div class="routes" role="group" aria-label=${words.route}>${routes.map(tab)}</div>
      <p class="hint">${words.uses[this.#route]}</p>
      ${this.#content(options)}
    </div>`;
  }

  /** Drops what was made from earlier choices, or is being made. */
  clear(): void {
    this.#pictures.clear();
    if (this.#saved) URL.revokeObjectURL(this.#saved.url);
    this.#saved = undefined;
  }

  #content(options: Options): unknown {
    const { lang, assets } = this.#page;
    const [words, copier] = [WORDS[lang], this.#copier];
    switch (this.#route) {
      case 'element':
        return copier.field(words.snippet, elementSnippet(options, assets, this.#child), 5);
      case 'frame':
        return html`${copier.field(words.snippet, frameSnippet(options, assets, this.#heights(options)), 4)}
          ${copier.field(words.address, frameAddress(options, assets))}`;
      case 'file':
        return this.#file(options);
      case 'picture':
        return this.#pictures.template(options);
    }
  }

  #heights(options: Options): FrameHeights {
    const attributes = attributesOf(options);
    const key = String(attributes);
    if (this.#measured?.key !== key) this.#measured = { key, heights: frameHeights(attributes) };
    return this.#measured.heights;
  }

  #file(options: Options): TemplateResult {
    const words = WORDS[this.#page.lang];
    const name = `nqueens-${options.n}.html`;
    const save = () => {
      if (!this.#saved) {
        const text = standalonePage(options, this.#child);
        this.#saved = { text, url: URL.createObjectURL(new Blob([text], { type: 'text/html' })) };
      }
      download(this.#saved.url, name);
      this.#page.refresh();
    };
    const byHand = (text: string) =>
      html`<p class="hint" role="status">${words.fileByHand(name)}</p>${this.#copier.field(words.fileText, text)}`;
    return html`<button class="primary" @click=${save}>${words.download}</button>${this.#saved ? byHand(this.#saved.text) : nothing}`;
  }
}
