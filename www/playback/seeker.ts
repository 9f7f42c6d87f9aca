import type { Target } from '../engine/position.js';
import type { Run } from '../engine/run.js';
import type { SeekOptions } from '../engine/types.js';
import { abortError } from '../util/abort.js';

/** A shorter seek shows no progress, which would only flicker. */
const QUIET_MS = 150;
/** A link must not keep a reader's processor busy unasked. */
const UNASKED_LIMIT_MS = 2000;

export type SeekStatus =
  { kind: 'working'; fraction: number; step: number } | { kind: 'stalled'; target: Target };

/** The figure's one seek at a time, and what to show about it. */
export class Seeker {
  status: SeekStatus | undefined;
  readonly #onChange: () => void;
  #present: AbortController | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isBusy(): boolean {
    return this.#present !== undefined;
  }

  get isStalled(): boolean {
    return this.status?.kind === 'stalled';
  }

  /** An `unasked` seek gives up after two seconds, and leaves an offer to continue. */
  async seek(
    run: Run,
    target: Target,
    { signal, onProgress }: SeekOptions,
    unasked = false,
  ): Promise<void> {
    signal?.throwIfAborted();
    this.cancel();
    const present = new AbortController();
    this.#present = present;
    const abort = () => present.abort(signal?.reason);
    signal?.addEventListener('abort', abort);
    const started = performance.now();
    const report = (fraction: number, step: number) => {
      onProgress?.(fraction, step);
      const elapsed = performance.now() - started;
      if (elapsed < QUIET_MS || this.#present !== present) return;
      this.status = { kind: 'working', fraction, step };
      if (unasked && elapsed > UNASKED_LIMIT_MS && fraction < 1) {
        this.cancel();
        this.status = { kind: 'stalled', target };
      }
      this.#onChange();
    };
    try {
      await run.seek(target, { signal: present.signal, onProgress: report });
    } finally {
      signal?.removeEventListener('abort', abort);
      if (this.#present === present) this.#present = this.status = undefined;
      this.#onChange();
    }
  }

  cancel(): void {
    this.#present?.abort(abortError('The seek was cancelled, or a newer move overtook it.'));
    this.#present = this.status = undefined;
  }
}
