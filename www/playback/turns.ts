/** Gives each frame to one of those who ask, in rotation. */
export class Turns {
  readonly #waiting = new Set<object>();
  #frame: number | undefined;
  #holder: object | undefined;

  /** `frame` is the frame's time stamp. Whoever stops asking must `leave`. */
  take(asker: object, frame: number): boolean {
    this.#waiting.add(asker);
    if (frame !== this.#frame) {
      this.#frame = frame;
      [this.#holder] = this.#waiting;
    }
    if (this.#holder !== asker) return false;
    this.#waiting.delete(asker);
    this.#holder = undefined;
    return true;
  }

  leave(asker: object): void {
    this.#waiting.delete(asker);
  }
}
