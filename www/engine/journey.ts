import { BadValue } from '../input/bad-value.js';
import { nextTask } from '../util/slices.js';
import { formatTarget, type Target } from './position.js';
import type { SeekOptions, State } from './types.js';
import { type Machine, type Seek, withTargetCode } from './wasm.js';

/** Short enough to leave most of a frame for drawing. */
const SLICE_MS = 8;

/** A copy of a search that goes from target to target, while the search itself stays put. */
export class Journey {
  readonly #machine: Machine;
  readonly #lifetime: AbortSignal;
  readonly #trip: Seek;
  #target: Target;

  /** `lifetime` aborts when the machine is freed. */
  constructor(machine: Machine, lifetime: AbortSignal, target: Target) {
    this.#machine = machine;
    this.#lifetime = lifetime;
    this.#target = target;
    this.#trip = withTargetCode(target, (code) => machine.start_seek(code));
  }

  get state(): State {
    return this.#trip.state();
  }

  redirect(target: Target): void {
    this.#target = target;
    withTargetCode(target, (code) => this.#trip.retarget(code));
  }

  stopEarlyAt(limit: Target): void {
    withTargetCode(limit, (code) => this.#trip.stop_early_at(code));
  }

  /** One slice. True on arrival, false if the run lacks the target, undefined while on the way. */
  work(milliseconds = SLICE_MS): boolean | undefined {
    return this.#machine.advance_seek(this.#trip, milliseconds);
  }

  /** Works in slices until it arrives. */
  async finish({ signal, onProgress }: SeekOptions = {}): Promise<void> {
    for (let fraction = 0; ; await nextTask()) {
      signal?.throwIfAborted();
      this.#lifetime.throwIfAborted();
      const arrived = this.work();
      if (arrived) return;
      if (arrived === false) throw missingPosition(this.#target, this.state);
      fraction = Math.max(fraction, this.#trip.progress());
      onProgress?.(fraction, this.state.step);
    }
  }

  /** Moves the search to where this journey has got. */
  bringSearch(): void {
    this.#machine.apply_seek(this.#trip);
  }

  free(): void {
    this.#trip.free();
  }
}

/** `last` is the state at the end of the run. */
function missingPosition(target: Target, last: State): BadValue {
  const run = { kind: 'run', steps: last.step, solutions: last.stats.solutions } as const;
  return new BadValue(
    'position',
    formatTarget(target),
    'columns' in target ? { kind: 'node' } : run,
  );
}
