import { UNITS } from '../engine/limits.js';
import { parsePosition } from '../engine/position.js';
import type { Position, SeekOptions, TraceState, Unit } from '../engine/types.js';
import { exportFigure } from '../export/index.js';
import type { ExportFormat, ExportOptions } from '../export/types.js';
import { checkChoice } from '../input/bad-value.js';
import { checkTaskOptions } from '../input/task-options.js';
import { OPTION_NAMES } from '../options/schema.js';
import { adoptStyles, FIGURE_STYLES } from '../panels/styles.js';
import type { Playback } from '../playback/playback.js';
import { abortError } from '../util/abort.js';
import type { FigureHandle } from './handle.js';
import { type Memory, Mount } from './mount.js';

const mounts = new WeakMap<Element, Mount>();
const memories = new WeakMap<Element, Memory>();

/** Makes an element that is not yet in a document open at this step instead of at `at`. */
export function resumeAt(element: Element, step: number): void {
  const memory = memories.get(element);
  if (memory) memory.step = step;
}

/** Undefined while the element is out of the document. */
export function handleOf(element: Element): FigureHandle | undefined {
  return mounts.get(element);
}

/** Does nothing where there is no DOM, or where the script has run before. */
export function defineElement(): void {
  if (typeof customElements === 'undefined' || customElements.get('n-queens')) return;

  class NQueens extends HTMLElement {
    static observedAttributes = OPTION_NAMES;

    readonly #root = this.attachShadow({ mode: 'open' });
    readonly #memory: Memory = { chosen: {}, reported: [] };
    #awaitingMount: (() => void)[] = [];

    constructor() {
      super();
      adoptStyles(this.#root, FIGURE_STYLES);
      memories.set(this, this.#memory);
    }

    connectedCallback(): void {
      if (!this.isConnected || mounts.has(this)) return;
      mounts.set(this, new Mount(this, this.#root, this.#memory));
      for (const wake of this.#awaitingMount.splice(0)) wake();
    }

    disconnectedCallback(): void {
      mounts.get(this)?.dispose();
      mounts.delete(this);
    }

    attributeChangedCallback(name: string, old: string | null, value: string | null): void {
      if (old === value) return;
      if (['n', 'strategy', 'pinned', 'blocked', 'at'].includes(name))
        this.#memory.step = undefined;
      mounts.get(this)?.configure();
    }

    get ready(): Promise<void> {
      const ready = this.#started().then(() => {});
      // Merely looking at the property must not cause an unhandled rejection.
      ready.catch(() => {});
      return ready;
    }

    get state(): TraceState | null {
      return this.#playback?.trace.state ?? null;
    }

    get playing(): boolean {
      return mounts.get(this)?.playback?.playing ?? this.#memory.wantsToPlay ?? false;
    }

    play(): void {
      const playback = mounts.get(this)?.playback;
      if (playback) playback.play();
      else this.#memory.wantsToPlay = true;
    }

    pause(): void {
      const playback = mounts.get(this)?.playback;
      if (playback) playback.pause();
      else this.#memory.wantsToPlay = false;
    }

    step(unit?: Unit): boolean {
      const checked = checkUnit(unit);
      return this.#playback?.step(checked) ?? false;
    }

    back(unit?: Unit): boolean {
      const checked = checkUnit(unit);
      return this.#playback?.back(checked) ?? false;
    }

    async seek(position: Position, options?: SeekOptions): Promise<void> {
      const target = parsePosition(position);
      const checked = checkTaskOptions(options);
      const playback = this.#playback ?? (await this.#started()).playback;
      if (!playback) throw abortError('The figure was removed.');
      await playback.seek(target, checked);
    }

    async exportAs(format: ExportFormat, request?: ExportOptions): Promise<Blob> {
      const checked = checkTaskOptions(request);
      const mount = await this.#started();
      const { playback, options } = mount;
      if (!playback) throw abortError('The figure was removed.');
      return exportFigure(format, checked, { options, look: mount.look(), trace: playback.trace });
    }

    get #playback(): Playback | undefined {
      const mount = mounts.get(this);
      return mount?.isReady ? mount.playback : undefined;
    }

    /** Waits for a document to be in, too. */
    async #started(): Promise<Mount> {
      for (;;) {
        const mount = mounts.get(this);
        await (mount?.start() ?? new Promise<void>((wake) => this.#awaitingMount.push(wake)));
        if (mount && mount === mounts.get(this)) return mount;
      }
    }
  }
  customElements.define('n-queens', NQueens);
}

function checkUnit(unit: unknown): Unit | undefined {
  return unit === undefined ? undefined : checkChoice('unit', unit, UNITS);
}
