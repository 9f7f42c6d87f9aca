/** The speeds that the controls offer, in units per second. Infinity is `max`. */
export const SPEEDS = [0.5, 1, 2, 4, 8, 16, 30, 60, 250, 1000, 10_000, 100_000, Infinity];

/** As the `speed` option spells it. */
export function formatSpeed(speed: number): string {
  return speed === Infinity ? 'max' : String(speed);
}
