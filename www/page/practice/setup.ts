import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { WORDS } from '../../locales/practice.js';
import { copyOrSelect } from '../../panels/clipboard.js';
import { icon } from '../../panels/icons.js';
import { valueIn } from '../../panels/model.js';
import { alerts } from '../../panels/notices.js';
import { sizeField } from '../fields.js';
import type { Page } from '../view.js';
import { type Exercise, SIZES } from './exercise.js';

/** The fields that set an exercise, and the link that hands it to a class. */
export class Setup {
  readonly #page: Page;
  readonly #change: (option: string, text: string) => void;
  #copy: { address: string; worked: boolean } | undefined;

  constructor(page: Page, change: (option: string, text: string) => void) {
    this.#page = page;
    this.#change = change;
  }

  template({ n, options }: Exercise, faults: string[]): TemplateResult {
    const page = this.#page;
    const words = WORDS[page.lang].setup;
    const address = page.href('practice', options);
    const copy = this.#copy?.address === address ? this.#copy : undefined;
    const position = (option: 'at' | 'until', placeholder: string) => {
      const value = new Map(options).get(option) ?? '';
      const typed = (event: Event) => this.#change(option, valueIn(event));
      return html`<label>${words[option]}<input name=${option} .value=${value} placeholder=${placeholder}
        autocapitalize="off" autocomplete="off" spellcheck="false" aria-describedby="positions" @change=${typed}></label>`;
    };
    return html`<div class="setup card">
      ${sizeField(page.lang, n, SIZES, (text) => this.#change('n', text))}
      ${keyed(n, [position('at', 'start'), position('until', words.nextSolution)])}${alerts(faults)}
      <p id="positions">${words.positions}</p>
      <div class="share">
        <input readonly aria-label=${words.link} .value=${address}>
        <button @click=${(event: Event) => this.#copyOut(address, event)}>${icon(copy?.worked ? 'done' : 'copy')}${words.copy}</button>
      </div>
      <p aria-live="polite" class=${copy?.worked === false ? '' : 'unseen'}>${copy ? (copy.worked ? words.copied : words.byHand) : nothing}</p>
    </div>`;
  }

  async #copyOut(address: string, event: Event): Promise<void> {
    const field = (event.target as Element).closest('.share')?.querySelector('input');
    this.#copy = { address, worked: await copyOrSelect(address, field) };
    this.#page.refresh();
  }
}
