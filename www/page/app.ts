import { keyed } from 'lit/directives/keyed.js';
import { html, render } from 'lit/html.js';
import type { Look } from '../draw/theme.js';
import { lookOf } from '../element/surroundings.js';
import { loadEngine } from '../engine/wasm.js';
import { BadValue } from '../input/bad-value.js';
import { type Language, languageOf } from '../locales/languages.js';
import { WORDS } from '../locales/page.js';
import { describeFailure, type Voice, voiceOf } from '../locales/voice.js';
import { readLink, writeLink } from '../options/link.js';
import { type Chosen, readOptions } from '../options/read.js';
import { oneOf } from '../options/schema.js';
import { alerts } from '../panels/notices.js';
import { Address } from './address.js';
import { openCompare } from './compare/index.js';
import { openCount } from './count/index.js';
import { header } from './header.js';
import { openLearn } from './learn/index.js';
import { openPractice } from './practice/index.js';
import {
  isPreference,
  type Link,
  type Page,
  PREFERENCES,
  type Preference,
  VIEW_NAMES,
  type View,
  type ViewFactory,
  type ViewName,
} from './view.js';
import { openWatch } from './watch/index.js';

const FACTORIES: Record<ViewName, ViewFactory> = {
  watch: openWatch,
  learn: openLearn,
  practice: openPractice,
  compare: openCompare,
  count: openCount,
};

/** The full page: a header, and one view at a time. */
export class App implements Page {
  readonly assets: string;
  readonly #root: HTMLElement;
  readonly #dark = matchMedia('(prefers-color-scheme: dark)');
  readonly #address = new Address(() => this.#place());
  /** How each view was left. */
  readonly #left = new Map<ViewName, { link: Link; memo: unknown }>();
  #preferences: Pick<Chosen, Preference> = {};
  #problems: BadValue[] = [];
  #failure: { error: unknown } | undefined;
  #name: ViewName = 'watch';
  #opening: { link: Link; memo: unknown } = { link: new Map(), memo: null };
  #view: View | undefined;
  #invites = location.search === '';
  #frame = 0;

  constructor(root: HTMLElement, assets: string) {
    this.#root = root;
    this.assets = assets;
    this.#dark.addEventListener('change', this.refresh);
    addEventListener('resize', this.refresh);
    addEventListener('popstate', () => this.#load(location.search, history.state));
    document.addEventListener('click', this.#click);
    document.addEventListener('keydown', (event) => event.key === 'Escape' && this.#closeMenu());
    this.#load(location.search, history.state);
  }

  get lang(): Language {
    return this.#preferences.lang ?? languageOf(navigator.language) ?? 'en';
  }

  get theme(): 'light' | 'dark' {
    const { theme = 'auto' } = this.#preferences;
    return theme === 'auto' ? (this.#dark.matches ? 'dark' : 'light') : theme;
  }

  get voice(): Voice {
    return voiceOf({ lang: this.lang, base: this.#preferences.base ?? 0 });
  }

  look(): Look {
    return lookOf(this.#root, this.voice.base);
  }

  readonly refresh = (): void => {
    this.#frame ||= requestAnimationFrame(() => this.#render());
    this.syncAddress();
  };

  syncAddress(): void {
    this.#address.follow();
  }

  href(view: ViewName, options: Iterable<readonly [string, string]> = []): string {
    return location.href.replace(/[?#].*/, '') + writeLink(this.#optionsOf(view, options));
  }

  setBase(base: number): void {
    this.#set('base', String(base));
  }

  #optionsOf(view: ViewName, options: Iterable<readonly [string, string]>): Map<string, string> {
    const { lang, theme, base } = this.#preferences;
    const all = new Map<string, string>([
      ...(view === 'watch' ? [] : [['view', view] as const]),
      ...options,
    ]);
    if (lang) all.set('lang', lang);
    if (theme && theme !== 'auto') all.set('theme', theme);
    if (base) all.set('base', String(base));
    return all;
  }

  #place() {
    const view = this.#view;
    const options = this.#optionsOf(this.#name, view?.link() ?? this.#opening.link);
    return { options, memo: view ? view.memo?.() : this.#opening.memo };
  }

  #set(option: Preference, value: string): void {
    const { chosen } = readOptions((name) => (name === option ? value : null));
    this.#preferences = { ...this.#preferences, ...chosen };
    this.#problems = this.#problems.filter((problem) => problem.option !== option);
    this.#render();
    this.refresh();
  }

  /** Without a memo from the history, a view gets the one that it was left with. */
  #load(query: string, memo?: unknown): void {
    const link = readLink(query);
    const { chosen, problems } = readOptions((name) =>
      isPreference(name) ? (link.get(name) ?? null) : null,
    );
    this.#preferences = chosen;
    let name: ViewName = 'watch';
    try {
      name = oneOf(VIEW_NAMES)(link.get('view') ?? name, 'view');
    } catch (error) {
      if (error instanceof BadValue) problems.push(error);
    }
    for (const option of ['view', ...PREFERENCES]) link.delete(option);
    // Watch's memo is a step, which would overrule the link's own.
    const earlier = name === 'watch' ? null : this.#left.get(name)?.memo;
    this.#open(name, link, memo === undefined ? earlier : memo, problems);
  }

  #open(name: ViewName, link: Link, memo: unknown, problems: BadValue[] = []): void {
    const view = this.#view;
    if (view) this.#left.set(this.#name, { link: new Map(view.link()), memo: view.memo?.() });
    view?.dispose();
    const opening = { link, memo };
    [this.#name, this.#opening, this.#problems, this.#view] = [name, opening, problems, undefined];
    this.#failure = undefined;
    this.#invites &&= name === 'watch';
    const create = () => {
      if (this.#opening === opening) this.#view = FACTORIES[name](this, link, memo);
      this.#render();
    };
    const fail = (error: unknown) => {
      if (this.#opening === opening) this.#failure = { error };
      this.#render();
    };
    // Watch's figure loads the engine itself, and reports it if that fails.
    if (name === 'watch') create();
    else loadEngine().then(create, fail);
  }

  /** Moves within the page, with an entry in the history. */
  #navigate(open: () => void): void {
    this.#address.write('replaceState');
    open();
    this.#address.write('pushState');
    scrollTo(0, 0);
  }

  #closeMenu(): void {
    this.#root.querySelector('.settings')?.removeAttribute('open');
  }

  readonly #click = (event: MouseEvent): void => {
    const target = event.target as Element;
    if (!target.closest('.settings') || target.closest('.settings button')) this.#closeMenu();
    const anchor = target.closest('a');
    if (!anchor || anchor.download || anchor.target || event.defaultPrevented) return;
    const isHere = anchor.href.replace(/\?.*/, '') === location.href.replace(/[?#].*/, '');
    if (!isHere || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.#navigate(() => this.#load(anchor.search));
  };

  #render(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { lang, theme, voice } = this;
    const [name, view] = [this.#name, this.#view];
    const title = `${WORDS[lang].views[name]} \u00b7 N-Queens`;
    const { documentElement: top } = document;
    // Figures watch their ancestors' attributes, so only a real change is written.
    if (top.lang !== lang) top.lang = lang;
    if (document.title !== title) document.title = title;
    if (top.dataset.theme !== theme) top.dataset.theme = theme;

    const open = (target: ViewName) => {
      const { link = new Map(), memo = null } = this.#left.get(target) ?? {};
      if (target !== name) this.#navigate(() => this.#open(target, link, memo));
    };
    const set = this.#set.bind(this);
    const bar = header({
      page: this,
      name,
      view,
      theme: this.#preferences.theme ?? 'auto',
      invites: this.#invites,
      open,
      set,
    });
    const messages = this.#problems.map(voice.words.badValue);
    if (this.#failure) messages.push(describeFailure(this.#failure.error, voice.words));
    render(
      html`${bar}${keyed(view, html`<main class=${name}>${alerts(messages)}${view?.template()}</main>`)}`,
      this.#root,
    );
    view?.rendered?.(this.#root);
  }
}
