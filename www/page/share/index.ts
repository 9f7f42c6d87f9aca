import { html, nothing, type TemplateResult } from 'lit/html.js';
import { WORDS } from '../../locales/share.js';
import { OPTION_NAMES } from '../../options/schema.js';
import { adoptStyles } from '../../panels/styles.js';
import { dialogHead } from '../dialog-head.js';
import { setAttributes } from '../figure-attributes.js';
import { optionsOf } from '../figure-options.js';
import type { Link, Page } from '../view.js';
import { choiceFields } from './choices.js';
import { type Content, contentElement } from './content.js';
import { Copier } from './copier.js';
import { Outputs } from './outputs.js';
import styles from './share.css?raw';
import { isPrivate } from './snippets.js';

/** What a view other than Watch shares. */
export interface Extras {
  content?: Content;
  /** A full address that opens the view as it is. Content without one gets no link. */
  href?: string;
}

/** The Share dialog, from opening until closing. The preview's attributes are its choices. */
export class Share {
  readonly #page: Page;
  readonly #link: Link;
  readonly #extras: Extras;
  readonly #closed: () => void;
  readonly #preview = document.createElement('n-queens');
  readonly #copier: Copier;
  readonly #outputs: Outputs;
  readonly #observer: MutationObserver;
  #hasOpened = false;

  /** `link` has the options of the step on show. */
  constructor(page: Page, link: Link, closed: () => void, extras: Extras = {}) {
    adoptStyles(document, styles);
    this.#page = page;
    this.#link = link;
    this.#extras = extras;
    this.#closed = closed;
    this.#copier = new Copier(page);
    this.#outputs = new Outputs(page, this.#preview, this.#copier, extras.content);
    if (extras.content) this.#preview.append(contentElement(extras.content));
    for (const name of OPTION_NAMES) {
      const value = link.get(name);
      if (value !== undefined) this.#preview.setAttribute(name, value);
    }
    this.#observer = new MutationObserver(() => {
      this.#outputs.clear();
      page.refresh();
    });
    this.#observer.observe(this.#preview, { attributes: true });
  }

  template(): TemplateResult {
    const [page, preview] = [this.#page, this.#preview];
    const words = WORDS[page.lang];
    setAttributes(preview, { lang: page.lang, base: page.voice.base });
    const options = optionsOf(preview, page.lang);
    const theme = options.theme === 'auto' ? page.theme : options.theme;
    const { content, href = content ? undefined : page.href('watch', this.#link) } = this.#extras;
    return html`<dialog class="share" aria-labelledby="share-title" @close=${this.#closed}>
      ${dialogHead('share-title', words.share, page.lang)}
      ${href ? html`<div class="link"><h3>${words.link}</h3>${this.#copier.field(words.link, href)}</div>` : nothing}
      ${isPrivate(page.assets) ? html`<p class="private" role="note"><b>${words.unreachable}</b> ${words.remedy}</p>` : nothing}
      <div class="body">
        ${choiceFields(page, preview, options, this.#link.get('at') ?? 'start')}
        <section class="preview" data-theme=${theme} tabindex="0" aria-label=${words.preview}><h3>${words.preview}</h3>${preview}</section>
        ${this.#outputs.template(options)}
      </div>
    </dialog>`;
  }

  rendered(root: HTMLElement): void {
    if (!this.#hasOpened) root.querySelector<HTMLDialogElement>('.share')?.showModal();
    this.#hasOpened = true;
  }

  dispose(): void {
    this.#observer.disconnect();
    this.#outputs.clear();
    this.#preview.remove();
  }
}
