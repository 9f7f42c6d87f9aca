import type { Progress } from '../../count/assignments.js';
import { estimateSeconds } from '../../count/estimate.js';
import type { CountResult } from '../../count/index.js';
import { chooseWorkers } from '../../count/limits.js';
import { loadWasm } from '../../count/load.js';
import { countInPool } from '../../count/pool.js';

/** Up to here a count takes about as long as estimating it would, and starts unasked. */
const LARGEST_QUICK_N = 16;
/** A count that would take longer needs a yes. */
const PATIENCE_SECONDS = 60;
/** Before this, starting the workers would distort the pace. */
const SETTLING_SECONDS = 1;
/** A shorter count is over before anyone could follow its workers. */
const LONG_SECONDS = 1.5;

export type Stage =
  | { kind: 'waiting' | 'estimating' | 'counting' | 'cancelled' }
  | { kind: 'asking'; seconds: number }
  | { kind: 'done'; result: CountResult }
  | { kind: 'failed'; error: unknown };

/** Keeps the page's own layout out of the time taken. A hidden tab never paints. */
function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}

/** The counting of one board size, from the first estimate to the answer. */
export class Job {
  readonly n: number;
  /** How many workers the next count starts. 0 counts on the main thread. */
  workers: number;
  /** Workers were wanted, but none could run. */
  fellBack = false;
  stage: Stage = { kind: 'waiting' };
  progress: Progress | undefined;
  /** The time spent counting so far. */
  seconds = 0;
  #estimate: number | undefined;
  #attempt = new AbortController();
  readonly #changed: () => void;

  constructor(n: number, changed: () => void) {
    this.n = n;
    this.workers = chooseWorkers(n);
    this.#changed = changed;
    if (n <= LARGEST_QUICK_N) this.proceed();
  }

  get secondsLeft(): number | undefined {
    const fraction = this.progress?.fraction ?? 0;
    if (this.seconds > SETTLING_SECONDS && fraction > 0)
      return (this.seconds * (1 - fraction)) / fraction;
    return this.#estimate && this.#estimate * (1 - fraction);
  }

  get isLongCount(): boolean {
    const seconds = Math.max(this.seconds, this.#estimate ?? 0);
    return this.stage.kind === 'counting' && seconds > LONG_SECONDS;
  }

  get isBusy(): boolean {
    return this.stage.kind === 'estimating' || this.stage.kind === 'counting';
  }

  /** Counts. If that would take long it asks first, and the next call is the yes. */
  proceed(): void {
    if (this.isBusy) return;
    if (this.n > LARGEST_QUICK_N && this.stage.kind !== 'asking') this.#estimateFirst();
    else this.#run({ kind: 'counting' }, (signal) => this.#count(signal));
  }

  cancel(): void {
    this.#attempt.abort();
    if (this.isBusy) this.#enter({ kind: 'cancelled' });
  }

  fail(error: unknown): void {
    this.#attempt.abort();
    this.#enter({ kind: 'failed', error });
  }

  #estimateFirst(): void {
    this.#run({ kind: 'estimating' }, async (signal) => {
      const seconds = await estimateSeconds(this.n, this.workers, signal);
      signal.throwIfAborted();
      this.#estimate = seconds;
      return seconds > PATIENCE_SECONDS ? { kind: 'asking', seconds } : this.#count(signal);
    });
  }

  /** Replaces whatever was under way, of which nothing shows again. */
  async #run(first: Stage, work: (signal: AbortSignal) => Promise<Stage>): Promise<void> {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    [this.progress, this.seconds] = [undefined, 0];
    this.#enter(first);
    let last: Stage;
    try {
      await loadWasm();
      signal.throwIfAborted();
      last = await work(signal);
    } catch (error) {
      last = { kind: 'failed', error };
    }
    if (!signal.aborted) this.#enter(last);
  }

  async #count(signal: AbortSignal): Promise<Stage> {
    this.#enter({ kind: 'counting' });
    await afterPaint();
    const started = performance.now();
    const onProgress = (progress: Progress) => {
      [this.progress, this.seconds] = [progress, (performance.now() - started) / 1000];
      if (progress.fellBack && !this.fellBack) this.#fallBack(progress);
      this.#changed();
    };
    const result = await countInPool(this.n, { workers: this.workers, signal, onProgress });
    return { kind: 'done', result };
  }

  #fallBack({ fraction }: Progress): void {
    [this.fellBack, this.workers] = [true, 0];
    // The estimate was for workers that never started. One thread may take long enough to ask.
    if (fraction === 0 && this.n > LARGEST_QUICK_N) this.#estimateFirst();
  }

  #enter(stage: Stage): void {
    this.stage = stage;
    this.#changed();
  }
}
