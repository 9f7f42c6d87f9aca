// Form fields that several views use.

import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import type { Language } from '../locales/languages.js';
import { WORDS } from '../locales/page.js';
import { icon } from '../panels/icons.js';
import { valueIn } from '../panels/model.js';
import type { Page } from './view.js';

/** `change` gets the text as typed, so that the one reader of options can judge it. */
export function sizeField(
  lang: Language,
  n: number,
  limits: { min: number; max: number },
  change: (text: string) => void,
): TemplateResult {
  const words = WORDS[lang];
  // Not `disabled`, which would drop the focus on reaching a limit.
  const stepTo = (next: number, label: string, name: 'minus' | 'plus') => {
    const isOver = next < limits.min || next > limits.max;
    return html`<button aria-label=${label} aria-disabled=${isOver} @click=${() => isOver || change(String(next))}>${icon(name)}</button>`;
  };
  const typed = (event: Event) => {
    const text = valueIn(event);
    (event.target as HTMLInputElement).value = String(n);
    change(text);
  };
  return html`<div class="size">
    ${stepTo(n - 1, words.smaller, 'minus')}
    <label>N = <input inputmode="numeric" aria-label=${words.size} .value=${String(n)} @change=${typed}></label>
    ${stepTo(n + 1, words.larger, 'plus')}
  </div>`;
}

export function checkField(
  label: string,
  checked: boolean,
  change: (checked: boolean) => void,
): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${() => change(!checked)}>${label}</label>`;
}

export function baseField(page: Page): TemplateResult {
  return checkField(WORDS[page.lang].fromOne, page.voice.base === 1, (checked) =>
    page.setBase(Number(checked)),
  );
}
