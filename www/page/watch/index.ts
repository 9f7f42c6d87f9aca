import { html, nothing } from 'lit/html.js';
import { handleOf, resumeAt } from '../../element/element.js';
import { maxN } from '../../engine/limits.js';
import type { Strategy } from '../../engine/types.js';
import { BadValue } from '../../input/bad-value.js';
import { WORDS as PAGE_WORDS } from '../../locales/page.js';
import { strategyLabels } from '../../locales/strategies.js';
import { WORDS } from '../../locales/watch.js';
import { flag, OPTION_NAMES, type Options, PANELS } from '../../options/schema.js';
import { alerts } from '../../panels/notices.js';
import { selectField } from '../../panels/select.js';
import { adoptStyles } from '../../panels/styles.js';
import { checkField, sizeField } from '../fields.js';
import { applyPreferences } from '../figure-attributes.js';
import { optionsOf } from '../figure-options.js';
import { isPreference, type Link, type Page, type View, type ViewFactory } from '../view.js';
import { listenForKeys } from './keys.js';
import { Predict } from './predict.js';
import { Presenter } from './presenter.js';
import { Tools } from './tools.js';
import styles from './watch.css?raw';

const ALL_PANELS = PANELS.filter((panel) => panel !== 'output').join(' ');

/** The address bar's `at` follows the search. This keeps the `at` that reset returns to. */
interface Memo {
  at: string | null;
  step: number;
}

export const openWatch: ViewFactory = (page, link, memo, fragment) =>
  new Watch(page, link, memo as Memo | null, fragment);

/** The figure with all its panels. Its attributes are this view's state. */
class Watch implements View {
  readonly #page: Page;
  readonly #element = document.createElement('n-queens');
  readonly #lifetime = new AbortController();
  readonly #presenter: Presenter;
  readonly #predict: Predict;
  #predicts: boolean;
  #invites: boolean;
  #messages: (() => string)[] = [];
  readonly #tools: Tools;

  constructor(page: Page, link: Link, memo: Memo | null, fragment: string) {
    adoptStyles(document, styles);
    this.#page = page;
    const element = this.#element;
    for (const name of OPTION_NAMES) {
      const value = name === 'at' && memo ? memo.at : link.get(name);
      if (typeof value === 'string') element.setAttribute(name, value);
    }
    if (memo) resumeAt(element, memo.step);
    this.#invites = link.size === 0;
    this.#predicts = this.#readFlag(link, 'predict');
    this.#predict = new Predict(page, element);

    const { signal } = this.#lifetime;
    this.#presenter = new Presenter(
      element,
      this.#readFlag(link, 'present'),
      ALL_PANELS,
      page.refresh,
      signal,
    );
    const observer = new MutationObserver(page.refresh);
    observer.observe(element, { attributes: true });
    signal.addEventListener('abort', () => observer.disconnect());
    // While the figure plays, nothing else on the page changes from frame to frame.
    const isSteady = () => element.playing && !this.#predicts && !this.#invites;
    const moved = () => (isSteady() ? page.syncAddress() : page.refresh());
    element.addEventListener('statechange', moved, { signal });
    listenForKeys(element, this.#presenter, this.#toggleHelp, signal);

    const presenter = this.#presenter;
    this.#tools = new Tools((close) => ({
      page,
      figure: element,
      get isPresenting() {
        return presenter.isOn;
      },
      link: () => this.#figureLink(),
      close,
    }));
    const request = { by: 'link', link, fragment } as const;
    if (this.#readFlag(link, 'check')) this.#tools.request('board', request);
    if (link.has('tour') || fragment.startsWith('#tour=')) this.#tools.request('tour', request);
  }

  get isBare(): boolean {
    return this.#presenter.isOn;
  }

  link(): Link {
    const options = this.#figureLink();
    for (const tool of this.#tools.all) tool.amendLink?.(options);
    return this.#tools.awaitedLink?.link ?? options;
  }

  fragment(): string {
    const { awaitedLink, all } = this.#tools;
    return awaitedLink?.fragment ?? all.map((tool) => tool.fragment?.()).find(Boolean) ?? '';
  }

  #figureLink(): Map<string, string> {
    const element = this.#element;
    const names = OPTION_NAMES.filter((name) => element.hasAttribute(name) && !isPreference(name));
    const options = new Map<string, string>(
      names.map((name) => [name, element.getAttribute(name) ?? '']),
    );
    // A refused size stays in the attribute for its message, but the link names the board on show.
    if (options.has('n')) options.set('n', String(this.#options().n));
    if (options.get('panels') === ALL_PANELS && !this.isBare) options.delete('panels');
    const state = this.#settledState();
    if (state?.step === 0) options.delete('at');
    else if (state)
      options.set(
        'at',
        state.event.type === 'solution' ? `solution:${state.stats.solutions}` : String(state.step),
      );
    if (this.#predicts) options.set('predict', '');
    if (this.isBare) options.set('present', '');
    return options;
  }

  memo(): Memo | null {
    const state = this.#settledState();
    return state ? { at: this.#element.getAttribute('at'), step: state.step } : null;
  }

  toolbar(): unknown {
    const { lang } = this.#page;
    const { n, strategy } = this.#options();
    return html`${sizeField(lang, n, { min: 1, max: maxN(strategy) }, (text) => this.#setSize(text))}
      ${selectField(PAGE_WORDS[lang].strategy, strategyLabels(lang), strategy, (value) => this.#setStrategy(value))}
      ${this.#buttons('if-wide')}`;
  }

  menu(): unknown {
    const words = WORDS[this.#page.lang];
    const setPredicts = (checked: boolean) => {
      this.#predicts = checked;
      this.#page.refresh();
    };
    return html`${this.#buttons('if-narrow')}<button @click=${this.#toggleHelp}>${words.keys}</button>
      <button @click=${() => this.#tools.request('board')}>${words.editBoard}</button>
      <button @click=${() => this.#tools.request('tour')}>${words.addMoment}</button>
      ${checkField(words.predict.switch, this.#predicts, setPredicts)}`;
  }

  template(): unknown {
    const page = this.#page;
    const words = WORDS[page.lang];
    const element = this.#element;
    applyPreferences(element, page);
    this.#predict.follow(this.#predicts);
    this.#invites &&= !element.state?.step && !this.isBare;
    if (element.hidden !== this.#tools.hidesFigure) element.hidden = this.#tools.hidesFigure;
    const corner = html`<div class="corner"><button @click=${this.#toggleHelp}>${words.keysAndPanels}</button><button @click=${() => this.#presenter.toggle()}>${words.leave}</button></div>`;
    return html`<div class="watching ${this.isBare ? 'presenting' : ''}">
      ${alerts([...this.#messages.map((message) => message()), ...this.#tools.messages])}
      ${element}
      ${this.#tools.template()}
      ${this.#predicts ? this.#predict.template() : nothing}
      ${this.#invites ? html`<p class="invitation">${words.invitation} <a href=${page.href('learn')}>${words.lesson}</a></p>` : nothing}
      ${this.isBare ? corner : nothing}
    </div>`;
  }

  rendered(root: HTMLElement): void {
    for (const tool of this.#tools.all) tool.rendered?.(root);
  }

  dispose(): void {
    this.#lifetime.abort();
    this.#tools.dispose();
    this.#element.remove();
  }

  #buttons(where: string): unknown {
    const words = WORDS[this.#page.lang];
    return html`<button class=${where} @click=${() => this.#tools.request('share')}>${words.share}</button>
      <button class=${where} @click=${() => this.#presenter.toggle()}>${words.present}</button>`;
  }

  #options(): Options {
    return optionsOf(this.#element, this.#page.lang);
  }

  /** Nothing while the link's own position is still being sought, or turned out not to exist. */
  #settledState() {
    return handleOf(this.#element)?.isUnsettled ? null : this.#element.state;
  }

  #readFlag(link: Link, name: string): boolean {
    try {
      return flag(link.get(name) ?? 'false', name);
    } catch (error) {
      if (error instanceof BadValue)
        this.#messages.push(() => this.#page.voice.words.badValue(error));
      return false;
    }
  }

  /** The board's tool takes over where pins or blocks could fall off. */
  #setSize(text: string): void {
    const { pinned, blocked } = this.#options();
    const isEdited = pinned.length + blocked.length > 0 || this.#tools.hidesFigure;
    if (isEdited) this.#tools.request('board', { by: 'size', n: Number(text) });
    else this.#change({ n: text });
  }

  #setStrategy(strategy: Strategy): void {
    const [{ n }, max] = [this.#options(), maxN(strategy)];
    this.#change({ ...(n > max && { n: String(max) }), strategy });
    const page = this.#page;
    if (n > max)
      this.#messages = [
        () => WORDS[page.lang].lowered(strategyLabels(page.lang)[strategy], max, n),
      ];
  }

  #change(changes: { n?: string; strategy?: string }): void {
    const element = this.#element;
    const before = this.#options();
    this.#messages = [];
    for (const [name, value] of Object.entries(changes)) element.setAttribute(name, value);
    const after = this.#options();
    if (before.n === after.n && before.strategy === after.strategy) return;
    // A step number or a node means nothing in another run.
    for (const name of ['at', 'until'] as const) {
      if (after[name].kind === 'step' || after[name].kind === 'node') element.removeAttribute(name);
    }
  }

  readonly #toggleHelp = (): void => {
    const dialog = document.querySelector<HTMLDialogElement>('.help[open]');
    if (dialog) dialog.close();
    else this.#tools.request('help');
  };
}
