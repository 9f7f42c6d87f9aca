/** What one run of a program may use. */
export const LIMITS = {
  sourceBytes: 64 * 1024,
  largestN: 32,
  runMs: 10_000,
  /** Compiling does not count as running, but it must end too. */
  compileMs: 90_000,
  memoryBytes: 256 * 1024 * 1024,
  outputCharacters: 1024 * 1024,
  /** Past these the program runs on, unrecorded. */
  recordedLines: 200_000,
  recordedEvents: 1_000_000,
} as const;

/** Past this N, a right program may be too slow for the limits, or have too much to print. */
export const LARGEST_SMALL = 6;
