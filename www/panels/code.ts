import { guard } from 'lit/directives/guard.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { CODE_LANGUAGES, type Listing } from '../listings/listing.js';
import type { Code } from '../trace/moment.js';
import { copyOrSelect } from './clipboard.js';
import { toolButton } from './icons.js';
import type { Commands, Model } from './model.js';

const NO_CODE: Code = { listing: { text: '', lines: [] }, active: [] };
const NAMES = { c: 'C', python: 'Python', java: 'Java', rust: 'Rust' };

/** The program, with the line that is running. */
export class CodePanel {
  readonly #commands: Commands;
  #copy: { listing: Listing; worked: boolean } | undefined;
  #scrolledTo = '';

  constructor(commands: Commands) {
    this.#commands = commands;
  }

  template({ options, search, voice, calm }: Model): TemplateResult {
    const words = voice.words.code;
    const moment = search?.moment;
    const { listing, active } = moment?.code(voice) ?? NO_CODE;
    // A mark that jumps about many times a second would flash, so it rests in the loop.
    const isMarked = (labels: string[], index: number) =>
      calm ? labels.includes('try') : active.includes(index);
    const status = calm || !moment ? 'trying' : moment.tone;
    const copy = this.#copy?.listing === listing ? this.#copy : undefined;
    const line = ({ tokens, labels }: Listing['lines'][number], index: number) =>
      html`<div aria-current=${isMarked(labels, index) ? 'step' : nothing}>${guard([tokens], () => tokens.map(({ text, kind }) => (kind === 'plain' ? text : html`<span class=${kind}>${text}</span>`)))}</div>`;
    const language = (name: keyof typeof NAMES) =>
      html`<button class="tool" aria-pressed=${name === options.code} @click=${() => this.#commands.set('code', name)}>${NAMES[name]}</button>`;
    return html`<div part="code" class="code card">
      <div class="head">
        <span class="title">${words.title}</span>
        <span class="tabs" role="group" aria-label=${words.language}>${CODE_LANGUAGES.map(language)}</span>
        <span @pointerleave=${this.#forgetCopied} @focusout=${this.#forgetCopied}>${toolButton(copy?.worked ? 'done' : 'copy', words.copy, (event) => this.#copyOut(listing, event))}</span>
      </div>
      <div role="status" class=${copy?.worked === false ? 'note' : 'unseen'}>${copy ? (copy.worked ? words.copied : words.byHand) : ''}</div>
      <div class="scroll listing ${status}" tabindex="0" role="group" aria-label=${words.title} translate="no"><div>${listing.lines.map(line)}</div></div>
    </div>`;
  }

  /** Brings the marked line into view. `scrollIntoView` would scroll the host page too. */
  reveal(root: ParentNode): void {
    const list = root.querySelector('.listing');
    const marked = [...(list?.querySelectorAll<HTMLElement>('[aria-current]') ?? [])];
    const [first, last] = [marked[0], marked.at(-1)];
    if (!list || !first || !last) return;
    const line = Number.parseFloat(getComputedStyle(list).lineHeight);
    const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
    const place = `${top} ${list.clientHeight} ${list.scrollHeight}`;
    // While the line stays the same, the reader is free to scroll.
    if (place === this.#scrolledTo) return;
    this.#scrolledTo = place;
    if (top < list.scrollTop + line / 2 || bottom > list.scrollTop + list.clientHeight - line / 2) {
      list.scrollTop = Math.round((top + bottom - list.clientHeight) / 2 / line) * line;
    }
  }

  readonly #forgetCopied = (): void => {
    if (!this.#copy?.worked) return;
    this.#copy = undefined;
    this.#commands.refresh();
  };

  async #copyOut(listing: Listing, event: Event): Promise<void> {
    const lines = (event.target as Element).closest('.code')?.querySelector('.listing');
    this.#copy = { listing, worked: await copyOrSelect(`${listing.text}\n`, lines) };
    this.#commands.refresh();
  }
}
