import { html, nothing, type TemplateResult } from 'lit/html.js';
import { WORDS } from '../locales/page.js';
import type { Options } from '../options/schema.js';
import { icon } from '../panels/icons.js';
import { selectField } from '../panels/select.js';
import { baseField } from './fields.js';
import { type Page, VIEW_NAMES, type View, type ViewName } from './view.js';

export interface HeaderState {
  page: Page;
  name: ViewName;
  view: View | undefined;
  theme: Options['theme'];
  /** Points a newcomer to Learn. */
  invites: boolean;
  /** The menu's items wait for its first use, so that the first picture need not wait for them. */
  hasUsedMenu: boolean;
  useMenu(): void;
  open(name: ViewName): void;
  set(option: 'lang' | 'theme', value: string): void;
}

export function header(state: HeaderState): TemplateResult {
  const { page, name, view, invites, open } = state;
  const words = WORDS[page.lang];
  const tab = (target: ViewName) => {
    const click = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      open(target);
    };
    return html`<a href=${page.href(target)} class=${invites && target === 'learn' ? 'inviting' : ''}
      aria-current=${target === name ? 'page' : nothing} aria-label=${words.views[target]} @click=${click}>${target === 'code' ? html`<span class="short-name">${words.shortCode}</span>` : nothing}<span>${words.views[target]}</span></a>`;
  };
  if (view?.isBare) return html`<header class="unseen"><h1>N-Queens</h1></header>`;
  return html`<header>
    <h1>N-Queens</h1>
    <nav aria-label=${words.navigation}>${VIEW_NAMES.map(tab)}</nav>
    <div class="toolbar">${view?.toolbar?.()}</div>
    <details class="settings" @toggle=${state.useMenu}>
      <summary aria-label=${words.menu} title=${words.menu}>${icon('more')}</summary>
      ${state.hasUsedMenu ? menu(state) : nothing}
    </details>
  </header>`;
}

function menu({ page, view, theme, set }: HeaderState): TemplateResult {
  const words = WORDS[page.lang];
  const other = page.lang === 'en' ? 'ko' : 'en';
  return html`<div class="card">
    ${view?.menu?.()}
    <div>
      ${baseField(page)}
      <div class="row">
        ${selectField(words.theme, words.themes, theme, (value) => set('theme', value))}
        <button class="language" lang=${other} @click=${() => set('lang', other)}>${words.otherLanguage}</button>
      </div>
    </div>
  </div>`;
}
