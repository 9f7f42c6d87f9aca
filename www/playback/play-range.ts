import { END, formatTarget, START, type Target } from '../engine/position.js';
import { BadValue } from '../input/bad-value.js';
import type { Trace } from '../trace/trace.js';
import { ignoreAbort } from '../util/abort.js';

/** Where playing starts and stops: `at` and `until`, or stand-ins where the run lacks those. */
export class PlayRange {
  /** Where reset leads. */
  start: Target;
  goal: Target;
  /** Set once `until` has turned out not to exist. */
  problem: BadValue | undefined;
  /** `until` comes before `at`, so playing never meets it. */
  isBackwards = false;

  readonly #trace: Trace;
  #until: string;
  #lastGoodStart = START;

  constructor(trace: Trace, at: Target, until: Target) {
    this.#trace = trace;
    this.start = at;
    this.goal = until;
    this.#until = formatTarget(until);
  }

  /** The trace stands where there is nothing left to play. */
  get isOver(): boolean {
    return this.#trace.locate(this.goal) === 0 || this.#trace.locate(END) === 0;
  }

  setUntil(until: Target): void {
    if (formatTarget(until) === this.#until) return;
    this.#until = formatTarget(until);
    this.goal = until;
    this.problem = undefined;
    this.#compareEnds();
  }

  /** The trace has arrived at `start`, so that exists. */
  confirmStart(start: Target): void {
    this.#lastGoodStart = start;
    this.#compareEnds();
  }

  dropStart(): void {
    this.start = this.#lastGoodStart;
  }

  /** Playing has passed the place where `until` would be. A seek to it tells what is wrong. */
  async dropGoal(): Promise<void> {
    const until = this.goal;
    this.goal = END;
    try {
      await this.#trace.statesAt([until]);
    } catch (error) {
      if (!(error instanceof BadValue)) ignoreAbort(error);
      else if (formatTarget(until) === this.#until) this.problem = error.named('until');
    }
  }

  /** Positions can be compared only where the trace stands. */
  #compareEnds(): void {
    this.isBackwards = this.#trace.locate(this.start) <= 0 && this.#trace.locate(this.goal) > 0;
  }
}
