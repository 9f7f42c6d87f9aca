import { html, nothing } from 'lit/html.js';
import { WORDS } from '../../locales/code.js';
import { LoadError } from '../../run/load-error.js';
import type { Page } from '../view.js';

/** Why the compiler could not be used, with a way to try again. */
export function loadAlert(page: Page, error: unknown, retry: () => void): unknown {
  if (!error) return nothing;
  const words = WORDS[page.lang];
  const [sentence, detail] =
    error instanceof LoadError
      ? [words.load[error.problem], error.detail]
      : [words.load.other, String(error)];
  return html`<div class="alert" role="alert">${sentence} ${detail ? `(${detail})` : ''}
    <button class="retry" @click=${retry}>${words.retry}</button></div>`;
}
