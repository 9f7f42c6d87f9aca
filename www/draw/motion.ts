import type { Snapshot } from '../engine/snapshot.js';
import { clamp } from '../util/numbers.js';

/** How far a picture has got from the previous moment to the present one. */
export interface Motion {
  previous: Snapshot | undefined;
  /** From 0 to 1. */
  progress: number;
  /** Set at speeds where coloured areas coming and going would flash. */
  calm: boolean;
}

/** Two steps make one flash, and three flashes a second is the most that is safe. */
export const FASTEST_VIVID_SPEED = 6;

export const STILL: Motion = { previous: undefined, progress: 1, calm: false };

/** Eased progress through one part of a motion. */
export function during(progress: number, start = 0, end = 1): number {
  return 1 - (1 - clamp((progress - start) / (end - start), 0, 1)) ** 3;
}
