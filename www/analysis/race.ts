import type { Strategy } from '../engine/types.js';
import { LONGEST_FRAME_MS } from '../util/slices.js';
import { type Goal, Racer, SLICE_MS, type Standing } from './wasm.js';

/** Searches in lockstep: all that have not finished have made the same number of tries. */
export class Race {
  readonly #racers: Map<Strategy, Racer>;
  #standings = new Map<Strategy, Standing>();
  /** The tries that the racers are heading for, with the fraction that slow speeds leave. */
  #target = 0;
  #isBehind = false;
  /** The tries to add at a time at top speed. It settles at about what fits in a slice. */
  #stride = 1000;
  /** The present stretch at top speed. */
  #rush = { from: 0, milliseconds: 0 };

  constructor(n: number, strategies: readonly Strategy[], goal: Goal) {
    this.#racers = new Map(strategies.map((name) => [name, new Racer(n, name, goal === 'end')]));
    this.#catchUp();
  }

  /** As of the last time that the racers were level. */
  get standings(): ReadonlyMap<Strategy, Standing> {
    return this.#standings;
  }

  get isOver(): boolean {
    return [...this.#standings.values()].every(({ isFinished }) => isFinished);
  }

  /** The tries per second that top speed has come to. Infinity until that can be told. */
  get topSpeed(): number {
    const { from, milliseconds } = this.#rush;
    return milliseconds > 1000 ? (1000 * (this.#target - from)) / milliseconds : Infinity;
  }

  /** 1 for the fewest tries. Equal tries share a place. */
  placeOf({ tries }: Standing): number {
    return 1 + [...this.#standings.values()].filter((other) => other.tries < tries).length;
  }

  step(): void {
    if (!this.#isBehind) this.#target = Math.floor(this.#target) + 1;
    this.#catchUp();
  }

  /** One frame's worth. If the racers cannot keep up with `speed`, all wait for the slowest. */
  play(elapsedMs: number, speed: number): void {
    const frameMs = Math.min(elapsedMs, LONGEST_FRAME_MS);
    if (speed === Infinity) this.#rush.milliseconds += frameMs;
    else this.#rush = { from: this.#target, milliseconds: 0 };
    if (this.#isBehind) {
      this.#catchUp();
    } else if (speed === Infinity) {
      this.#target += this.#stride;
      this.#stride = this.#catchUp() ? this.#stride * 2 : Math.ceil(this.#stride / 2);
    } else {
      this.#target += (frameMs * speed) / 1000;
      this.#catchUp();
    }
  }

  dispose(): void {
    for (const racer of this.#racers.values()) racer.free();
  }

  #catchUp(): boolean {
    const deadline = performance.now() + SLICE_MS;
    const racers = [...this.#racers];
    this.#isBehind = !racers.every(([, racer]) =>
      racer.advance(Math.floor(this.#target), deadline - performance.now()),
    );
    if (this.#isBehind) return false;
    this.#standings = new Map(racers.map(([name, racer]) => [name, racer.standing()]));
    return true;
  }
}
