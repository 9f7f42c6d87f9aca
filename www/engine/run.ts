import { abortError } from '../util/abort.js';
import { nextTask } from '../util/slices.js';
import { describeMoment } from './describe.js';
import { Journey } from './journey.js';
import { END, START, type Target } from './position.js';
import type { Moment, TreeNode } from './snapshot.js';
import type { SeekOptions, State, Strategy, Unit } from './types.js';
import { Machine, UnitCode, withTargetCode } from './wasm.js';

const UNIT_CODES = { step: UnitCode.Step, square: UnitCode.Square, queen: UnitCode.Queen };
const VISITING_SLICE_MS = 6;
/** A rush shares its task with the frame that shows it. */
const RUSHING_SLICE_MS = 5;

/** One search, with all that figures need of it. `loadEngine` must have finished. */
export class Run {
  readonly #machine: Machine;
  readonly #lifetime = new AbortController();
  #seeking: AbortController | undefined;
  #rushing: { key: string; journey: Journey } | undefined;
  #moment: Moment | undefined;

  constructor(
    readonly n: number,
    readonly strategy: Strategy,
  ) {
    this.#machine = new Machine(n, strategy);
  }

  get state(): State {
    return this.#live().state();
  }

  /** The same object until the search moves. */
  get moment(): Moment {
    this.#moment ??= describeMoment(this.#live());
    return this.#moment;
  }

  get atSolution(): boolean {
    return this.#live().at_solution();
  }

  /** Negative before the target, zero at it, positive after it. */
  locate(target: Target): number {
    return withTargetCode(target, (code) => this.#live().locate(code));
  }

  /** Moves to the unit's next stop, or to `until` if that comes first. */
  step(unit: Unit, until: Target = END): boolean {
    this.#beginMove();
    return withTargetCode(until, (code) => this.#machine.step(UNIT_CODES[unit], code));
  }

  back(unit: Unit): boolean {
    this.#beginMove();
    return this.#machine.back(UNIT_CODES[unit]);
  }

  async seek(target: Target, { signal, onProgress }: SeekOptions = {}): Promise<void> {
    signal?.throwIfAborted();
    this.#beginMove();
    const seeking = new AbortController();
    this.#seeking = seeking;
    const abort = () => seeking.abort(signal?.reason);
    signal?.addEventListener('abort', abort);
    const journey = this.#journeyTo(target);
    try {
      await journey.finish({ signal: seeking.signal, onProgress });
      // However short the seek, a move made before it settles wins.
      seeking.signal.throwIfAborted();
      // The last report may throw, abort or move too, so it comes before anything changes.
      onProgress?.(1, journey.state.step);
      seeking.signal.throwIfAborted();
      this.#seeking = undefined;
      this.#beginMove();
      journey.bringSearch();
    } finally {
      signal?.removeEventListener('abort', abort);
      journey.free();
    }
  }

  /**
   * Moves by one slice of work toward a target that lies ahead, or to `limit` if that is nearer.
   * The result is that of `Journey.work`.
   */
  rush(target: Target, limit?: Target): boolean | undefined {
    const key = JSON.stringify([target, limit]);
    // A journey that lasts from slice to slice learns the sizes of the subtrees it crosses.
    if (this.#rushing?.key !== key) {
      this.#beginMove();
      this.#rushing = { key, journey: this.#journeyTo(target) };
      if (limit) this.#rushing.journey.stopEarlyAt(limit);
    }
    const arrived = this.#rushing.journey.work(RUSHING_SLICE_MS);
    this.#rushing.journey.bringSearch();
    this.#moment = undefined;
    return arrived;
  }

  /** The states at other positions, without moving. It is quickest with targets in order. */
  async visit(targets: readonly Target[], signal?: AbortSignal): Promise<State[]> {
    // Views ask while they draw, and the work must not lengthen that frame.
    await nextTask();
    this.#lifetime.signal.throwIfAborted();
    const journey = this.#journeyTo(START);
    const states = [];
    let sliceStart = performance.now();
    try {
      for (const target of targets) {
        journey.redirect(target);
        await journey.finish({ signal });
        states.push(journey.state);
        if (performance.now() - sliceStart < VISITING_SLICE_MS) continue;
        await nextTask();
        sliceStart = performance.now();
      }
      return states;
    } finally {
      journey.free();
    }
  }

  /** Finished subtrees unfold while `room` nodes last; those in `opened` unfold in any case. */
  tree(room: number, opened: readonly number[][]): TreeNode[] {
    return this.#live().tree(room, [...opened]);
  }

  dispose(): void {
    if (this.#lifetime.signal.aborted) return;
    this.#beginMove();
    this.#lifetime.abort(abortError('The search was disposed.'));
    this.#machine.free();
  }

  #live(): Machine {
    if (this.#lifetime.signal.aborted) throw new Error('This search has been disposed.');
    return this.#machine;
  }

  #journeyTo(target: Target): Journey {
    return new Journey(this.#live(), this.#lifetime.signal, target);
  }

  #beginMove(): void {
    this.#live();
    this.#seeking?.abort(abortError('A newer move overtook this seek.'));
    this.#rushing?.journey.free();
    this.#seeking = this.#rushing = this.#moment = undefined;
  }
}
