import { FASTEST_VIVID_SPEED, type Motion } from '../draw/motion.js';
import type { Moment } from '../trace/moment.js';

const LONGEST_MS = 420;
/** Anything shorter would be a flicker. */
const SHORTEST_MS = 45;

/** Times the motion from each moment to the next. */
export class Animator {
  #moment: Moment | undefined;
  #previous: Moment | undefined;
  #start = 0;
  #length = 0;
  #hurriedUntil = 0;

  /** `speed` is 0 while paused. Motion shortens as it rises, and then disappears. */
  motion(
    moment: Moment,
    now: number,
    speed: number,
    isStill: boolean,
  ): { motion: Motion; glide: number } {
    const fitting = Math.min(LONGEST_MS, 900 / speed);
    const glide = isStill || fitting < SHORTEST_MS ? 0 : fitting;
    if (moment !== this.#moment) {
      const before = this.#moment;
      const isNext =
        before &&
        before.n === moment.n &&
        moment.step > before.step &&
        moment.stats.placements - before.stats.placements <= 1;
      // Steps in quick succession, from a held key or the scrubber, are not acted out either.
      const isHurried = now - this.#start <= SHORTEST_MS;
      if (isHurried) this.#hurriedUntil = now + SHORTEST_MS;
      this.#length = isNext && !isHurried ? glide : 0;
      [this.#previous, this.#moment, this.#start] = [before, moment, now];
    }
    const progress = this.#length ? Math.min((now - this.#start) / this.#length, 1) : 1;
    return {
      motion: { previous: this.#previous, progress, calm: speed > FASTEST_VIVID_SPEED },
      glide: now < this.#hurriedUntil ? 0 : glide,
    };
  }
}
