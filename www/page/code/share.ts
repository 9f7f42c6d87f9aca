import { html, nothing, type TemplateResult } from 'lit/html.js';
import { WORDS } from '../../locales/code.js';
import { WORDS as SHARE_WORDS } from '../../locales/share.js';
import { adoptStyles } from '../../panels/styles.js';
import type { Recording } from '../../recording/format.js';
import { dialogHead } from '../dialog-head.js';
import { Copier } from '../share/copier.js';
import styles from '../share/share.css?raw';
import type { Page } from '../view.js';
import { fragmentFor } from './stored.js';

/** The Share dialog for a program. */
export class ProgramShare {
  readonly #page: Page;
  readonly #closed: () => void;
  readonly #copier: Copier;
  #link: string | undefined;

  constructor(page: Page, { source, n }: Recording, closed: () => void) {
    adoptStyles(document, styles);
    this.#page = page;
    this.#closed = closed;
    this.#copier = new Copier(page);
    fragmentFor(source).then((fragment) => {
      this.#link = page.href('code', n ? [['n', String(n)]] : []) + fragment;
      page.refresh();
    });
  }

  template(): TemplateResult {
    const { lang } = this.#page;
    const words = SHARE_WORDS[lang];
    return html`<dialog class="share" aria-labelledby="share-title" @close=${this.#closed}>
      ${dialogHead('share-title', words.share, lang)}
      <div class="link"><h3>${words.link}</h3>${this.#link ? this.#copier.field(words.link, this.#link) : nothing}</div>
      <p class="aside">${WORDS[lang].linkHolds}</p>
    </dialog>`;
  }

  rendered(root: HTMLElement): void {
    root.querySelector<HTMLDialogElement>('.share:not([open])')?.showModal();
  }

  dispose(): void {}
}
