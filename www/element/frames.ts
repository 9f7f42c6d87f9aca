import { Turns } from '../playback/turns.js';

const turns = new Turns();

/** A figure's animation frames. Nothing runs between those that are asked for. */
export class Frames {
  readonly #run: (now: number) => void;
  readonly #signal: AbortSignal;
  #frame = 0;

  constructor(run: (now: number) => void, signal: AbortSignal) {
    this.#run = run;
    this.#signal = signal;
    signal.addEventListener('abort', () => {
      cancelAnimationFrame(this.#frame);
      turns.leave(this);
    });
  }

  request(): void {
    if (this.#signal.aborted) return;
    this.#frame ||= requestAnimationFrame((now) => {
      this.#frame = 0;
      this.#run(now);
    });
  }

  /** Whether the figure may use this frame. Those that fill a frame with work take turns. */
  claim(now: number, isHeavy: boolean): boolean {
    if (isHeavy) return turns.take(this, now);
    turns.leave(this);
    return true;
  }
}
