import type { Report } from './runner.js';

export interface WorkerProgress {
  /** The calling thread, which counts when no worker is asked for, allowed or left. */
  onMainThread: boolean;
  /** It died or never started, and others take over its unfinished chunks. */
  failed: boolean;
  /** The chunk it is counting, if any. */
  chunk: number | null;
  /** The share of that chunk that is done. */
  chunkDone: number;
  finishedChunks: number;
}

/** A snapshot, which later progress leaves alone. */
export interface Progress {
  /** Rises to 1, about evenly in time. */
  fraction: number;
  /** The solutions in the finished chunks. */
  found: number;
  /** For each chunk, the index in `workers` of the one that finished it, or `null`. */
  finishedBy: readonly (number | null)[];
  workers: WorkerProgress[];
  /** Workers were asked for, but the calling thread has had to take over. */
  fellBack: boolean;
}

/** One chunk in hand and one in reserve, so that a worker never waits for a message. */
const HELD_CHUNKS = 2;

export interface Assignee extends Omit<WorkerProgress, 'chunk'> {
  index: number;
  held: number[];
}

/** Who holds which chunk. A chunk adds to the answer once, when it is finished. */
export class Assignments {
  readonly result = { total: 0, distinct: 0 };
  readonly #assignees: Assignee[] = [];
  readonly #waiting: number[];
  #finishedBy: readonly (number | null)[];
  #finished = 0;
  #fraction = 0;

  constructor(chunks: number) {
    this.#waiting = Array.from({ length: chunks }, (_, chunk) => chunk);
    this.#finishedBy = this.#waiting.map(() => null);
  }

  get isComplete(): boolean {
    return this.#finished === this.#finishedBy.length;
  }

  add(onMainThread: boolean): Assignee {
    const index = this.#assignees.length;
    const assignee = {
      index,
      onMainThread,
      failed: false,
      held: [],
      chunkDone: 0,
      finishedChunks: 0,
    };
    this.#assignees.push(assignee);
    return assignee;
  }

  /** The next chunk for this assignee, if it has room and one is waiting. */
  claim(assignee: Assignee): number | undefined {
    const chunk = assignee.held.length < HELD_CHUNKS ? this.#waiting.shift() : undefined;
    if (chunk !== undefined) assignee.held.push(chunk);
    return chunk;
  }

  record(assignee: Assignee, { done, total, distinct }: Report) {
    assignee.chunkDone = done < 1 ? done : 0;
    const finished = done < 1 ? undefined : assignee.held.shift();
    if (finished === undefined) return;
    this.#finishedBy = this.#finishedBy.with(finished, assignee.index);
    this.#finished++;
    assignee.finishedChunks++;
    this.result.total += total;
    this.result.distinct += distinct;
  }

  fail(assignee: Assignee) {
    assignee.failed = true;
    assignee.chunkDone = 0;
    this.#waiting.unshift(...assignee.held.splice(0));
  }

  progress(): Progress {
    const done = this.#assignees.reduce((sum, { chunkDone }) => sum + chunkDone, this.#finished);
    // Work that dies with a worker does not move the bar back.
    this.#fraction = Math.max(this.#fraction, done / this.#finishedBy.length);
    return {
      fraction: this.#fraction,
      found: this.result.total,
      finishedBy: this.#finishedBy,
      workers: this.#assignees.map(({ index, held, ...rest }) => ({
        ...rest,
        chunk: held[0] ?? null,
      })),
      fellBack: this.#assignees.some(({ onMainThread, index }) => onMainThread && index > 0),
    };
  }
}
