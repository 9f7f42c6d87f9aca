import { keyed } from 'lit/directives/keyed.js';
import { html, render } from 'lit/html.js';
import type { Look } from '../draw/theme.js';
import { lookOf } from '../element/surroundings.js';
import { BadValue } from '../input/bad-value.js';
import { type Language, languageOf } from '../locales/languages.js';
import { WORDS } from '../locales/page.js';
import { type Voice, voiceOf } from '../locales/voice.js';
import { readLink, writeLink } from '../options/link.js';
import { type Chosen, readOptions } from '../options/read.js';
import { oneOf } from '../options/schema.js';
import { releaseFocus } from '../panels/focus.js';
import { alerts } from '../panels/notices.js';
import { Address, type Place } from './address.js';
import { FocusKeeper } from './focus-keeper.js';
import { header } from './header.js';
import { describeLoadFailure } from './load-failure.js';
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
import { loadView } from './views.js';
import { openWatch } from './watch/index.js';

/** What a view is opened with. */
interface Opening {
  link: Link;
  memo: unknown;
  fragment: string;
}

const AFRESH: Opening = { link: new Map(), memo: null, fragment: '' };

/** The full page: a header, and one view at a time. */
export class App implements Page {
  readonly assets: string;
  readonly #root: HTMLElement;
  readonly #focus: FocusKeeper;
  readonly #dark = matchMedia('(prefers-color-scheme: dark)');
  readonly #address = new Address(() => this.#place());
  /** How each view was left. */
  readonly #left = new Map<ViewName, Opening>();
  #preferences: Pick<Chosen, Preference> = {};
  #problems: BadValue[] = [];
  #failure: { error: unknown } | undefined;
  #name: ViewName = 'watch';
  #opening = AFRESH;
  #view: View | undefined;
  isBareAddress = !['view', ...PREFERENCES].some((name) => readLink(location.search).has(name));
  #hasUsedMenu = false;
  #frame = 0;

  constructor(root: HTMLElement, assets: string) {
    this.#root = root;
    this.assets = assets;
    this.#focus = new FocusKeeper(root);
    this.#dark.addEventListener('change', this.refresh);
    addEventListener('resize', this.refresh);
    addEventListener('popstate', () => this.#load(location, history.state));
    document.addEventListener('click', this.#click);
    document.addEventListener('keydown', (event) => event.key === 'Escape' && this.#closeMenu());
    this.#load(location, history.state);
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

  navigate(change: () => void): void {
    this.#address.write('replaceState');
    change();
    this.#address.write('pushState');
    this.refresh();
    scrollTo(0, 0);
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

  /** What would open the view as it is now. */
  #now(): Opening {
    const view = this.#view;
    if (!view) return this.#opening;
    return { link: new Map(view.link()), memo: view.memo?.(), fragment: view.fragment?.() ?? '' };
  }

  #place(): Place {
    const { link, memo, fragment } = this.#now();
    return { options: this.#optionsOf(this.#name, link), memo, fragment };
  }

  #set(option: Preference, value: string): void {
    const { chosen } = readOptions((name) => (name === option ? value : null));
    this.#preferences = { ...this.#preferences, ...chosen };
    this.#problems = this.#problems.filter((problem) => problem.option !== option);
    this.#render();
    this.refresh();
  }

  /** Without a memo from the history, a view gets the one that it was left with. */
  #load({ search, hash }: { search: string; hash: string }, memo?: unknown): void {
    const link = readLink(search);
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
    this.#open(name, { link, memo: memo === undefined ? earlier : memo, fragment: hash }, problems);
  }

  #open(name: ViewName, opening: Opening, problems: BadValue[] = []): void {
    if (this.#opening !== AFRESH) this.#left.set(this.#name, this.#now());
    this.#view?.dispose();
    [this.#name, this.#opening, this.#problems, this.#view] = [name, opening, problems, undefined];
    this.#failure = undefined;
    this.isBareAddress &&= this.#left.size === 0;
    const create = (factory: ViewFactory) => {
      const { link, memo, fragment } = opening;
      if (this.#opening === opening) this.#view = factory(this, link, memo, fragment);
      this.#render();
    };
    const fail = (error: unknown) => {
      if (this.#opening === opening) this.#failure = { error };
      this.#render();
    };
    // Watch's figure loads the engine itself, and reports it if that fails.
    if (name === 'watch') {
      create(openWatch);
      return;
    }
    this.#render();
    loadView(name).then(create, fail);
  }

  readonly #useMenu = (): void => {
    this.#hasUsedMenu = true;
    this.#render();
  };

  #closeMenu(click?: MouseEvent): void {
    const menu = this.#root.querySelector('.settings[open]');
    const summary = menu?.querySelector('summary');
    if (summary && menu?.matches(':focus-within')) {
      summary.focus();
      if (click?.detail) releaseFocus(summary);
    }
    menu?.removeAttribute('open');
  }

  readonly #click = (event: MouseEvent): void => {
    const target = event.target as Element;
    if (!target.closest('.settings') || target.closest('.settings :is(button, a)'))
      this.#closeMenu(event);
    const anchor = target.closest('a');
    if (!anchor || anchor.download || anchor.target || event.defaultPrevented) return;
    const isHere = anchor.href.replace(/[?#].*/, '') === location.href.replace(/[?#].*/, '');
    if (!isHere || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.navigate(() => this.#load(anchor));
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
      const opening = { ...(this.#left.get(target) ?? AFRESH) };
      // A second click on a view that did not arrive tries again.
      if (target !== name) this.navigate(() => this.#open(target, opening));
      else if (this.#failure) this.#open(target, { ...this.#opening });
    };
    const set = this.#set.bind(this);
    const bar = header({
      page: this,
      name,
      view,
      theme: this.#preferences.theme ?? 'auto',
      invites: this.isBareAddress && location.search === '',
      hasUsedMenu: this.#hasUsedMenu,
      useMenu: this.#useMenu,
      open,
      set,
    });
    const messages = this.#problems.map(voice.words.badValue);
    if (this.#failure) messages.push(describeLoadFailure(this.#failure.error, this));
    render(
      html`${bar}${keyed(view, html`<main class=${name} tabindex="-1">${alerts(messages)}${view?.template()}</main>`)}`,
      this.#root,
    );
    view?.rendered?.(this.#root);
    this.#focus.keep();
  }
}
