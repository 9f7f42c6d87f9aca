import { html, nothing, type TemplateResult } from 'lit/html.js';
import { handleOf } from '../../element/element.js';
import type { Position } from '../../engine/types.js';
import { WORDS } from '../../locales/share.js';
import { readOptions, withDefaults } from '../../options/read.js';
import { OPTION_NAMES, type OptionName, type Options } from '../../options/schema.js';
import { adoptStyles } from '../../panels/styles.js';
import { CLOSED } from '../../util/abort.js';
import { dialogHead } from '../dialog-head.js';
import { optionsOf } from '../figure-options.js';
import type { Link, Page } from '../view.js';
import { choiceFields } from './choices.js';
import { type Content, contentElement } from './content.js';
import { Copier } from './copier.js';
import type { Draft } from './draft.js';
import { memoryFor } from './memory.js';
import { Outputs } from './outputs.js';
import { positionOf, Range } from './range.js';
import styles from './share.css?raw';
import { isPrivate } from './snippets.js';

export interface Extras {
  content?: Content;
  /** A full address that opens the view as it is. Content without one gets no link. */
  href?: string;
  /** The figure on show, whose opened branches the preview takes over. */
  figure?: Element;
}

/** The Share dialog, from opening until closing. The preview's attributes are its choices. */
export class Share {
  /** Gets the focus back. Worth setting, because Safari does not focus a button on a click. */
  opener = document.activeElement;

  readonly #draft: Draft;
  readonly #link: Link;
  readonly #extras: Extras;
  readonly #closed: () => void;
  readonly #copier: Copier;
  readonly #outputs: Outputs;
  readonly #range: Range | undefined;
  readonly #lifetime = new AbortController();
  #hasOpened = false;

  /** `link` has the options of the step on show. */
  constructor(page: Page, link: Link, closed: () => void, extras: Extras = {}) {
    adoptStyles(document, styles);
    const { content } = extras;
    const preview = document.createElement('n-queens');
    const memory = memoryFor(content);
    // `auto` would follow the reader's system, and put a dark frame into a white post.
    const onShow = { theme: page.theme, lang: page.lang, base: String(page.voice.base) };
    this.#link = new Map([...link, ...Object.entries(onShow)]);
    for (const [name, value] of memory.recall(this.#link, content))
      preview.setAttribute(name, value);
    if (content) preview.append(contentElement(content));

    this.#draft = { page, preview, content, memory, options: () => this.#options() };
    this.#extras = extras;
    this.#closed = closed;
    this.#copier = new Copier(page);
    this.#outputs = new Outputs(this.#draft, this.#copier);
    // A tour's stops are its positions.
    this.#range = content && 'stops' in content ? undefined : new Range(page, preview);
    this.#watchPreview();
  }

  template(): TemplateResult {
    const { page, preview, content } = this.#draft;
    const words = WORDS[page.lang];
    const options = this.#options();
    const theme = options.theme === 'auto' ? page.theme : options.theme;
    const linkLabel = words.links[!content ? 'step' : this.#range ? 'program' : 'tour'];
    const hasLink = !content || this.#extras.href;
    return html`<dialog class="share" aria-labelledby="share-title" @close=${this.#close}>
      ${dialogHead('share-title', words.share, page.lang)}
      ${hasLink ? html`<div class="link"><h3>${linkLabel}</h3>${this.#copier.field(linkLabel, this.#href)}</div>` : nothing}
      ${isPrivate(page.assets) ? html`<p class="note" role="note"><b>${words.unreachable}</b> ${words.remedy}</p>` : nothing}
      <div class="body">
        ${choiceFields(this.#draft, options)}
        <div class="stage">
          <section class="preview" data-theme=${theme} tabindex="0" aria-label=${words.preview}>${preview}</section>
          ${this.#range?.template(options)}
        </div>
        ${this.#outputs.template()}
      </div>
    </dialog>`;
  }

  rendered(root: HTMLElement): void {
    if (this.#hasOpened) return;
    this.#hasOpened = true;
    root.querySelector<HTMLDialogElement>('.share')?.showModal();
    // The preview shows its own failures, and a move in it may overtake these.
    this.#startPreview().catch(() => {});
  }

  dispose(): void {
    this.#lifetime.abort(CLOSED);
    this.#outputs.clear();
    this.#draft.preview.remove();
  }

  /** A tour's stop lays options over the element's own, which are the ones to share. */
  #options(): Options {
    const { page, preview } = this.#draft;
    if (this.#range) return optionsOf(preview, page.lang);
    return withDefaults(readOptions((name) => preview.getAttribute(name)).chosen, page.lang);
  }

  /** The page at the step in the preview. */
  readonly #href = (): string => {
    const { page, preview } = this.#draft;
    const link = new Map(this.#link);
    const state = handleOf(preview)?.isUnsettled ? null : preview.state;
    if (state?.step) link.set('at', positionOf(state));
    else if (state || !preview.hasAttribute('at')) link.delete('at');
    if (preview.getAttribute('until') !== link.get('until')) link.delete('until');
    if (!page.voice.base) link.delete('base');
    return this.#extras.href ?? page.href('watch', link);
  };

  #watchPreview(): void {
    const { page, preview, memory } = this.#draft;
    const { signal } = this.#lifetime;
    const observer = new MutationObserver((records) => {
      for (const { attributeName } of records) {
        const name = attributeName as OptionName;
        memory.changes.set(name, preview.getAttribute(name));
      }
      this.#outputs.clear();
      page.refresh();
    });
    observer.observe(preview, { attributeFilter: OPTION_NAMES });
    signal.addEventListener('abort', () => observer.disconnect());
    preview.addEventListener('statechange', () => preview.playing || page.refresh(), { signal });
  }

  async #startPreview(): Promise<void> {
    const { page, preview, memory } = this.#draft;
    const { figure } = this.#extras;
    const [from, to] = [figure && handleOf(figure), handleOf(preview)];
    if (from && to) to.opened = from.opened;
    await preview.ready;
    page.refresh();
    // A range from last time stays, but the preview opens at the step on show.
    if (memory.changes.has('at') && !preview.playing)
      await preview.seek((this.#link.get('at') ?? 'start') as Position).catch(() => {});
    await this.#range?.check(this.#lifetime.signal);
  }

  readonly #close = (): void => {
    const { opener } = this;
    // A button in a menu was hidden when the menu closed.
    const shown = opener?.closest('details:not([open])')?.querySelector('summary') ?? opener;
    if (shown instanceof HTMLElement) shown.focus();
    this.#closed();
  };
}
