import type { Recording } from './format.js';
import { replayOf } from './replay.js';

/** The value for `at` that shows the verdict: the wrong decision, or how the run ended. */
export function openingPosition(recording: Recording): string {
  const { kind } = recording.verdict;
  if (kind === 'right' || kind === 'unchecked') return 'start';
  return String(replayOf(recording).steps.mistake ?? 'end');
}
