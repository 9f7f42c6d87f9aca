import { UNITS } from '../engine/limits.js';
import { parsePosition } from '../engine/position.js';
import type { Position, SeekOptions, State, Unit } from '../engine/types.js';
import { exportFigure } from '../export/index.js';
import type { ExportFormat, ExportOptions } from '../export/types.js';
import { checkChoice } from '../input/bad-value.js';
import { checkTaskOptions } from '../input/task-options.js';
import { OPTION_NAMES } from '../options/schema.js';
import { adoptStyles, FIGURE_STYLES } from '../panels/styles.js';
import type { Figure } from '../playback/playback.js';
import { abortError } from '../util/abort.js';
import { type Memory, Mount } from './mount.js';

const mounts = new WeakMap<Element, Mount>();
const memories = new WeakMap<Element, Memory>();

/** Makes an element that is not yet in a document open at this step instead of at `at`. */
export function resumeAt(element: Element, step: number): void {
  const memory = memories.get(element);
  if (memory) memory.step = step;
}

/** The inside of a connected element. It is for the full page, and is no public interface. */
export function mountOf(element: Element): Mount | undefined {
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
      if (name === 'n' || name === 'strategy' || name === 'at') this.#memory.step = undefined;
      mounts.get(this)?.configure();
    }

    get ready(): Promise<void> {
      const ready = this.#started().then(() => {});
      // Merely looking at the property must not cause an unhandled rejection.
      ready.catch(() => {});
      return ready;
    }

    get state(): State | null {
      return this.#figure?.run.state ?? null;
    }

    get playing(): boolean {
      return mounts.get(this)?.figure?.playing ?? this.#memory.wantsToPlay ?? false;
    }

    play(): void {
      const figure = mounts.get(this)?.figure;
      if (figure) figure.play();
      else this.#memory.wantsToPlay = true;
    }

    pause(): void {
      const figure = mounts.get(this)?.figure;
      if (figure) figure.pause();
      else this.#memory.wantsToPlay = false;
    }

    step(unit?: Unit): boolean {
      const checked = checkUnit(unit);
      return this.#figure?.step(checked) ?? false;
    }

    back(unit?: Unit): boolean {
      const checked = checkUnit(unit);
      return this.#figure?.back(checked) ?? false;
    }

    async seek(position: Position, options?: SeekOptions): Promise<void> {
      const target = parsePosition(position);
      const checked = checkTaskOptions(options);
      const figure = this.#figure ?? (await this.#started()).figure;
      if (!figure) throw abortError('The figure was removed.');
      await figure.seek(target, checked);
    }

    async exportAs(format: ExportFormat, request?: ExportOptions): Promise<Blob> {
      const checked = checkTaskOptions(request);
      const mount = await this.#started();
      const { figure, options } = mount;
      if (!figure) throw abortError('The figure was removed.');
      const { step } = figure.run.state;
      return exportFigure(format, checked, { options, look: mount.look(), step });
    }

    get #figure(): Figure | undefined {
      const mount = mounts.get(this);
      return mount?.isReady ? mount.figure : undefined;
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
