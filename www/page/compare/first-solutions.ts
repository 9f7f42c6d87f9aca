import type { Measurements } from '../../analysis/measurements.js';
import type { Settings } from './settings.js';

/** How long first solutions are looked for before the reader is asked. */
const UNASKED_MS = 2000;

/** The search for every strategy's first solution, which on a large board may take years. */
export class FirstSolutions {
  /** Under way with a time limit or without one, given up, or not under way. */
  status: 'limited' | 'unlimited' | 'stopped' | 'idle' = 'idle';
  #searching = new AbortController();
  readonly #measurements: Measurements;
  readonly #changed: () => void;

  constructor(measurements: Measurements, changed: () => void) {
    this.#measurements = measurements;
    this.#changed = changed;
  }

  async find(settings: Settings, patience: 'limited' | 'unlimited'): Promise<void> {
    this.#enter(patience);
    this.#searching = new AbortController();
    const { signal } = this.#searching;
    if (patience === 'limited') setTimeout(() => signal.aborted || this.stop(), UNASKED_MS);
    await this.#measurements.findFirstSolutions(settings, settings.strategies, signal);
    if (!signal.aborted) this.reset();
  }

  /** Gives up, so that the reader is offered to go on. */
  stop(): void {
    this.#enter('stopped');
  }

  reset(): void {
    this.#enter('idle');
  }

  #enter(status: FirstSolutions['status']): void {
    this.#searching.abort();
    this.status = status;
    this.#changed();
  }
}
