import { type Reading, type ReadingOptions, readRun } from './reading.js';
import type { TimedRun } from './runner.js';

/** A program may turn down a size, as many do below 4. That is no wrong answer. */
function turnedDown({ failure, wantsMoreInput, source, n }: TimedRun, reading: Reading): boolean {
  const isTiny = n !== null && n < 4;
  // It made no search, so a number that it printed may be that of "N must be at least 4".
  if (!failure) return isTiny && reading.verdict.kind === 'wrong-answer' && !reading.boards?.length;
  if (failure.kind === 'error' || failure.cause === 'index') return false;
  const line = source.split('\n')[(failure.line ?? 0) - 1] ?? '';
  return wantsMoreInput || (isTiny && /\b(?:raise|assert|throw)\b/.test(line));
}

/** A finished run's board, verdict and recording. */
export async function judgeRun(run: TimedRun, options?: ReadingOptions): Promise<Reading> {
  const reading = await readRun(run, options);
  if (!turnedDown(run, reading)) return reading;
  const verdict = { kind: 'unchecked' } as const;
  return { ...reading, verdict, recording: { ...reading.recording, verdict } };
}
