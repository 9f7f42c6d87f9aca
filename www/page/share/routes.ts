import { html, nothing, type TemplateResult } from 'lit/html.js';
import { WORDS } from '../../locales/share.js';
import type { Options } from '../../options/schema.js';
import { download } from '../download.js';
import { choiceFields } from './choices.js';
import type { Copier } from './copier.js';
import type { Draft } from './draft.js';
import { ROUTES, type Route } from './memory.js';
import { Pictures } from './pictures.js';
import { isPrivate } from './private-address.js';
import { elementSnippet, frameAddress, frameSnippet } from './snippets.js';
import { standalonePage } from './standalone.js';

/** The four ways to take the figure away: a tab each, with its choices and its result. */
export class Routes {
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
    const { page, preview, memory, content } = this.#draft;
    const words = WORDS[page.lang];
    const tab = (route: Route) => {
      const choose = () => {
        memory.route = route;
        // A PNG or an SVG is of the step on show, which must hold still to be chosen.
        if (route === 'picture') preview.pause();
        page.refresh();
      };
      return html`<button aria-pressed=${route === memory.route} @click=${choose}>${words.routes[route]}</button>`;
    };
    // An address has no room for a recording or a tour.
    const routes = ROUTES.filter((route) => route !== 'frame' || !content);
    return html`<div class="route">
      <div class="routes" role="group" aria-label=${words.route}>${routes.map(tab)}</div>
      <p class="hint">${words.uses[memory.route]}</p>
      ${choiceFields(this.#draft)}
      ${this.#result()}
    </div>`;
  }

  /** Drops what was made from earlier choices, or is being made, and renders again. */
  clear(): void {
    this.#forgetFile();
    this.#pictures.clear();
  }

  #result(): TemplateResult {
    const draft = this.#draft;
    const { lang, assets } = draft.page;
    const words = WORDS[lang];
    switch (draft.memory.route) {
      case 'element':
        return html`${this.#snippetField((options) => elementSnippet(options, assets, draft.content))}
          ${isPrivate(assets) ? html`<p class="hint">${words.hostScript}</p>` : nothing}`;
      case 'frame':
        return html`${this.#snippetField((options) => frameSnippet(options, assets))}
          <h3>${words.address}</h3>${this.#copier.line(words.address, () => frameAddress(draft.published, assets))}`;
      case 'file':
        return this.#file();
      case 'picture':
        return this.#pictures.template();
    }
  }

  #snippetField(write: (options: Options) => string): TemplateResult {
    const textOf = () => {
      const { memory, published } = this.#draft;
      const key = JSON.stringify([memory.route, published]);
      if (this.#snippet?.key !== key) this.#snippet = { key, text: write(published) };
      return this.#snippet.text;
    };
    return this.#copier.block(WORDS[this.#draft.page.lang].snippet, textOf);
  }

  #file(): TemplateResult {
    const words = WORDS[this.#draft.page.lang];
    const saved = this.#saved;
    const byHand =
      saved &&
      html`<p class="hint" role="status">${words.fileByHand(saved.name)}</p>${this.#copier.line(words.fileText, () => saved.text)}`;
    return html`<button class="primary" @click=${this.#save}>${words.download}</button>${byHand ?? nothing}`;
  }

  readonly #save = (): void => {
    const { page, content, published, isTour } = this.#draft;
    this.#forgetFile();
    const text = standalonePage(published, content);
    const url = URL.createObjectURL(new Blob([text], { type: 'text/html' }));
    this.#saved = { text, url, name: `nqueens-${isTour ? 'tour' : published.n}.html` };
    download(url, this.#saved.name);
    page.refresh();
  };

  #forgetFile(): void {
    if (this.#saved) URL.revokeObjectURL(this.#saved.url);
    this.#saved = undefined;
  }
}
