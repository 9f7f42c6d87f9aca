import type { Recording } from './format.js';
import { replayOf } from './replay.js';

/** An endless loop opens this long before its recording ends, so that it can be watched turning. */
const LOOP_STEPS = 200;

/** The step that shows the verdict: the wrong decision, or the end. A right run opens at its first queen. */
export function openingStep(recording: Recording): number {
  const { verdict } = recording;
  const { steps } = replayOf(recording);
  if (verdict.kind === 'right') return steps.of.place[0] ?? 1;
  if (verdict.kind !== 'timeout' || !verdict.line) return steps.mistake ?? steps.last;
  const latest = steps.last - Math.min(LOOP_STEPS, steps.last >> 1);
  const blamed = steps.all.findLastIndex(
    ({ line }, step) => step <= latest && line === verdict.line,
  );
  return blamed < 0 ? steps.last : blamed;
}
