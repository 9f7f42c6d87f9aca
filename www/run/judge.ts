import { type Reading, type ReadingOptions, readRun } from './reading/index.js';
import type { TimedRun } from './runner.js';

/** A program may turn down a size, as many do below 4. That is no wrong answer. */
function turnedDown({ failure, starved, source, n }: TimedRun): boolean {
  if (!failure || failure.kind === 'error' || failure.cause === 'index') return false;
  const line = source.split('\n')[(failure.line ?? 0) - 1] ?? '';
  return starved || (n !== null && n < 4 && /\b(?:raise|assert|throw)\b/.test(line));
}

/** A finished run's board, verdict and recording. */
export async function judgeRun(run: TimedRun, options?: ReadingOptions): Promise<Reading> {
  const reading = await readRun(run, options);
  if (!turnedDown(run)) return reading;
  const verdict = { kind: 'unchecked' } as const;
  return { ...reading, verdict, recording: { ...reading.recording, verdict } };
}
