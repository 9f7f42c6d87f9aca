import { html, nothing, type TemplateResult } from 'lit/html.js';
import { WORDS } from '../../locales/share.js';
import type { Options } from '../../options/schema.js';
import type { Copier } from './copier.js';
import { download } from './download.js';
import type { Draft } from './draft.js';
import { frameHeight } from './frame-height.js';
import type { Memory } from './memory.js';
import { Pictures } from './pictures.js';
import { attributesOf, elementSnippet, frameAddress, frameSnippet } from './snippets.js';
import { standalonePage } from './standalone.js';

const ROUTES: Memory['route'][] = ['element', 'frame', 'file', 'picture'];

/** The four ways to take the previewed figure away. */
export class Outputs {
  readonly #draft: Draft;
  readonly #copier: Copier;
  readonly #pictures: Pictures;
  /** A snippet takes time, to measure a frame or to write a recording. */
  #snippet: { key: string; text: string } | undefined;
  #saved: { text: string; url: string; name: string } | undefined;

  constructor(draft: Draft, copier: Copier) {
    this.#draft = draft;
    this.#copier = copier;
    this.#pictures = new Pictures(draft);
  }

  template(): TemplateResult {
    const { page, memory, content } = this.#draft;
    const words = WORDS[page.lang];
    const tab = (route: Memory['route']) => {
      const choose = () => {
        memory.route = route;
        page.refresh();
      };
      return html`<button aria-pressed=${route === memory.route} @click=${choose}>${words.routes[route]}</button>`;
    };
    // An address has no room for a recording or a tour.
    const routes = ROUTES.filter((route) => route !== 'frame' || !content);
    return html`<div class="outputs">
      <div class="routes" role="group" aria-label=${words.route}>${routes.map(tab)}</div>
      <p class="hint">${words.uses[memory.route]}</p>
      ${this.#body()}
    </div>`;
  }

  /** Drops what was made from earlier choices, or is being made. */
  clear(): void {
    this.#pictures.clear();
    this.#forgetFile();
  }

  #body(): unknown {
    const { page, memory, content, options } = this.#draft;
    const { lang, assets } = page;
    const [words, copier] = [WORDS[lang], this.#copier];
    switch (memory.route) {
      case 'element':
        return this.#snippetField((now) => elementSnippet(now, assets, content));
      case 'frame':
        return html`${this.#snippetField((now) => frameSnippet(now, assets, frameHeight(attributesOf(now))))}
          ${copier.field(words.address, () => frameAddress(options(), assets))}`;
      case 'file':
        return this.#file();
      case 'picture':
        return this.#pictures.template();
    }
  }

  #snippetField(write: (options: Options) => string): TemplateResult {
    const { page, memory, options } = this.#draft;
    const { route } = memory;
    const textOf = () => {
      const key = JSON.stringify([route, attributesOf(options())]);
      if (this.#snippet?.key !== key) this.#snippet = { key, text: write(options()) };
      return this.#snippet.text;
    };
    return this.#copier.field(WORDS[page.lang].snippet, textOf, 5);
  }

  #file(): TemplateResult {
    const words = WORDS[this.#draft.page.lang];
    const saved = this.#saved;
    const byHand =
      saved &&
      html`<p class="hint" role="status">${words.fileByHand(saved.name)}</p>${this.#copier.field(words.fileText, () => saved.text)}`;
    return html`<button class="primary" @click=${this.#save}>${words.download}</button>${byHand ?? nothing}`;
  }

  readonly #save = (): void => {
    const { page, content, options } = this.#draft;
    this.#forgetFile();
    const text = standalonePage(options(), content);
    const url = URL.createObjectURL(new Blob([text], { type: 'text/html' }));
    this.#saved = { text, url, name: `nqueens-${options().n}.html` };
    download(url, this.#saved.name);
    page.refresh();
  };

  #forgetFile(): void {
    if (this.#saved) URL.revokeObjectURL(this.#saved.url);
    this.#saved = undefined;
  }
}
