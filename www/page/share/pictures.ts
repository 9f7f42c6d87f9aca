import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { ExportFormat, NQueensElement } from '../../element/index.js';
import { FORMATS, type Subject, shownSubject } from '../../export/index.js';
import { MAX_FRAMES } from '../../export/shots.js';
import { BadValue } from '../../input/bad-value.js';
import { WORDS } from '../../locales/share.js';
import type { Options } from '../../options/schema.js';
import { alerts } from '../../panels/notices.js';
import { selectField } from '../../panels/select.js';
import type { Page } from '../view.js';
import { download } from './download.js';

type Job =
  | { kind: 'working'; fraction: number; stop: AbortController }
  | { kind: 'done'; url: string; name: string; bytes: number }
  | { kind: 'failed'; error: unknown };

/** Makes pictures of the preview, one at a time. The last stays in view, to save by hand. */
export class Pictures {
  readonly #page: Page;
  readonly #preview: NQueensElement;
  #subject: Subject | undefined;
  #job: Job | undefined;

  constructor(page: Page, preview: NQueensElement) {
    this.#page = page;
    this.#preview = preview;
  }

  template(options: Options): TemplateResult {
    const words = WORDS[this.#page.lang];
    const subject = this.#subject ?? shownSubject(options);
    const choose = (chosen: Subject) => {
      this.#subject = chosen;
      this.#page.refresh();
    };
    const button = (format: ExportFormat) =>
      html`<button class="primary" @click=${() => this.#make(format, subject, options.n)}>${format.toUpperCase()}</button>`;
    return html`<div class="formats">${selectField(words.subject, words.subjects, subject, choose)}${FORMATS.map(button)}</div>
      ${this.#outcome()}`;
  }

  /** Stops the work, and forgets the picture. */
  readonly clear = (): void => {
    const job = this.#job;
    if (job?.kind === 'working') job.stop.abort();
    if (job?.kind === 'done') URL.revokeObjectURL(job.url);
    this.#job = undefined;
    this.#page.refresh();
  };

  #outcome(): unknown {
    const { lang, voice } = this.#page;
    const [words, job] = [WORDS[lang], this.#job];
    if (!job) return html`<p class="hint">${words.pictureHint(MAX_FRAMES)}</p>`;
    if (job.kind === 'failed') {
      const { error } = job;
      const message = error instanceof Error ? error.message : String(error);
      return alerts([error instanceof BadValue ? voice.words.badValue(error) : message]);
    }
    if (job.kind === 'working') {
      return html`<div class="row"><progress aria-label=${words.drawing} value=${job.fraction || nothing}></progress>
        <button @click=${this.clear}>${voice.words.seek.cancel}</button></div>`;
    }
    const size = voice.number(Math.ceil(job.bytes / 1000));
    return html`<img src=${job.url} alt=${job.name} @load=${(event: Event) => (event.target as Element).parentElement?.scrollIntoView({ block: 'nearest' })}>
      <p class="hint" role="status"><b>${job.name}, ${size} KB.</b> ${words.saveByHand}</p>`;
  }

  async #make(format: ExportFormat, panel: Subject, n: number): Promise<void> {
    this.clear();
    const job: Job = { kind: 'working', fraction: 0, stop: new AbortController() };
    this.#job = job;
    const onProgress = (fraction: number) => {
      job.fraction = fraction;
      this.#page.refresh();
    };
    try {
      const { signal } = job.stop;
      const blob = await this.#preview.exportAs(format, { panel, signal, onProgress });
      const [url, name] = [URL.createObjectURL(blob), `nqueens-${n}-${panel}.${format}`];
      this.#job = { kind: 'done', url, name, bytes: blob.size };
      download(url, name);
    } catch (error) {
      if (this.#job === job) this.#job = { kind: 'failed', error };
    }
    this.#page.refresh();
  }
}
