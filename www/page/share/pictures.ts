import { html, nothing, type TemplateResult } from 'lit/html.js';
import { handleOf } from '../../element/element.js';
import { pathOf } from '../../engine/snapshot.js';
import { FORMATS } from '../../export/request.js';
import { MAX_FRAMES } from '../../export/shots.js';
import type { ExportFormat, ExportOptions } from '../../export/types.js';
import { BadValue } from '../../input/bad-value.js';
import { WORDS } from '../../locales/share.js';
import { alerts } from '../../panels/notices.js';
import { selectField } from '../../panels/select.js';
import { download } from './download.js';
import type { Draft } from './draft.js';
import type { Memory } from './memory.js';

const SIZES = { post: {}, phone: { width: 360 }, slide: { shape: 'slide' } } as const;

type Job =
  | { kind: 'working'; fraction: number; stop: AbortController }
  | { kind: 'done'; url: string; name: string; bytes: number }
  | { kind: 'failed'; error: unknown };

/** Makes pictures of the preview, one at a time. The last stays in view, to save by hand. */
export class Pictures {
  readonly #draft: Draft;
  #job: Job | undefined;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  template(): TemplateResult {
    const { page, memory, options } = this.#draft;
    const words = WORDS[page.lang];
    const choose =
      <Name extends 'size' | 'tree'>(name: Name) =>
      (value: Memory[Name]) => {
        memory[name] = value;
        this.clear();
      };
    const button = (format: ExportFormat) =>
      html`<button class="primary" @click=${() => this.#make(format)}>${format.toUpperCase()}</button>`;
    return html`<div class="formats">
        ${selectField(words.size, words.sizes, memory.size, choose('size'))}
        ${options().panels.includes('tree') ? selectField(words.tree, words.trees, memory.tree, choose('tree')) : nothing}
      </div>
      <div class="formats">${FORMATS.map(button)}</div>
      ${this.#outcome()}`;
  }

  /** Stops the work, and forgets the picture. */
  readonly clear = (): void => {
    const job = this.#job;
    if (job?.kind === 'working') job.stop.abort();
    if (job?.kind === 'done') URL.revokeObjectURL(job.url);
    this.#job = undefined;
    this.#draft.page.refresh();
  };

  #outcome(): unknown {
    const { lang, voice } = this.#draft.page;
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

  #tree(): NonNullable<ExportOptions['tree']> {
    const { preview, memory } = this.#draft;
    if (memory.tree !== 'below') return memory.tree;
    const path = pathOf(handleOf(preview)?.moment ?? { levels: [] });
    return path.length ? `node:${path.join()}` : 'whole';
  }

  async #make(format: ExportFormat): Promise<void> {
    const { preview, memory, options } = this.#draft;
    this.clear();
    const job: Job = { kind: 'working', fraction: 0, stop: new AbortController() };
    this.#job = job;
    const onProgress = (fraction: number) => {
      job.fraction = fraction;
      this.#draft.page.refresh();
    };
    try {
      const { signal } = job.stop;
      const request = { ...SIZES[memory.size], tree: this.#tree(), signal, onProgress };
      const blob = await preview.exportAs(format, request);
      const [url, name] = [URL.createObjectURL(blob), `nqueens-${options().n}.${format}`];
      this.#job = { kind: 'done', url, name, bytes: blob.size };
      download(url, name);
    } catch (error) {
      if (this.#job === job) this.#job = { kind: 'failed', error };
    }
    this.#draft.page.refresh();
  }
}
