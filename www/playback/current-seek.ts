import type { Target } from '../engine/position.js';
import type { SeekOptions } from '../engine/types.js';
import type { Trace } from '../trace/trace.js';
import { abortError } from '../util/abort.js';

/** A shorter seek shows no progress, which would only flicker. */
const QUIET_MS = 150;
/** A link must not keep a reader's processor busy unasked. */
const UNASKED_MS = 2000;

export type SeekStatus =
  { kind: 'working'; fraction: number; step: number } | { kind: 'stalled'; target: Target };

interface SeekHost {
  now(): number;
  changed(): void;
}

/** A playback's one seek at a time, and what to show of it. */
export class CurrentSeek {
  /** Set for a seek that is taking long, or that was stopped for that. */
  status: SeekStatus | undefined;
  readonly #trace: Trace;
  readonly #host: SeekHost;
  #running: AbortController | undefined;

  constructor(trace: Trace, host: SeekHost) {
    this.#trace = trace;
    this.#host = host;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  get isStalled(): boolean {
    return this.status?.kind === 'stalled';
  }

  /** An `unasked` one gives up after a while, and leaves an offer to continue. */
  async start(target: Target, { signal, onProgress }: SeekOptions, unasked = false): Promise<void> {
    this.cancel();
    const running = new AbortController();
    this.#running = running;
    const abort = () => running.abort(signal?.reason);
    signal?.addEventListener('abort', abort);
    const started = this.#host.now();
    const report = (fraction: number, step: number) => {
      onProgress?.(fraction, step);
      const elapsed = this.#host.now() - started;
      if (elapsed < QUIET_MS || this.#running !== running) return;
      this.status = { kind: 'working', fraction, step };
      if (unasked && elapsed > UNASKED_MS && fraction < 1) {
        this.cancel();
        this.status = { kind: 'stalled', target };
      }
      this.#host.changed();
    };
    try {
      await this.#trace.seek(target, { signal: running.signal, onProgress: report });
    } finally {
      signal?.removeEventListener('abort', abort);
      if (this.#running === running) this.#running = this.status = undefined;
      this.#host.changed();
    }
  }

  cancel(): void {
    this.#running?.abort(abortError('The seek was cancelled, or a newer move overtook it.'));
    this.#running = this.status = undefined;
  }
}
