// Tries a program on one size after another, as a judge would, until one goes wrong.
import type { Verdict } from '../recording/format.js';
import { clamp } from '../util/numbers.js';
import { judgeRun } from './judge.js';
import { LARGEST_SMALL, LIMITS } from './limits.js';
import type { Task } from './load.js';
import type { Runner, Source, TimedRun } from './runner.js';

export const LARGEST_CHECKED = 14;
/** Up to here every run is traced: that costs little, and the search confirms the answer. */
const LARGEST_TRACED = 4;
/** For all sizes together. */
const BUDGET_MS = 15_000;
/** A size that cannot finish still runs this long: an array that is too short shows at once. */
const GLANCE_MS = 1000;
/** How many times longer backtracking takes for one more queen, at about these sizes. */
const USUAL_GROWTH = 5.5;
/** For recording a size whose verdict is known, or is not needed. */
const RECORDING_MS = 3000;

export interface SizeResult {
  n: number;
  /** `slow` and `large` passed a limit of ours, and say nothing about the answer. */
  status: 'right' | 'wrong' | 'unchecked' | 'slow' | 'large';
  verdict: Verdict;
  ms: number;
}

export interface CheckedSize extends SizeResult {
  run: TimedRun;
  /** The program solves a size of its own, whatever it is given. `n` is 0 if that is unknown. */
  isFixed: boolean;
}

export function statusOf(n: number, verdict: Verdict): SizeResult['status'] {
  if (verdict.kind === 'right' || verdict.kind === 'unchecked') return verdict.kind;
  if (n <= LARGEST_SMALL) return 'wrong';
  if (verdict.kind === 'timeout') return 'slow';
  const cause = verdict.kind === 'crash' ? verdict.cause : undefined;
  return cause === 'output' || cause === 'memory' ? 'large' : 'wrong';
}

/** From N = 1 up. It ends after the first wrong size. `shown` is traced, whatever its size. */
export async function* checkSizes(
  runner: Runner,
  program: Source,
  shown: number,
  task: Task,
): AsyncGenerator<CheckedSize> {
  let left = BUDGET_MS;
  let forecast = 0;
  for (let n = 1; n <= LARGEST_CHECKED; n++) {
    const isSmall = n <= LARGEST_SMALL;
    const traced = n <= LARGEST_TRACED || (isSmall && n === shown);
    const limit = isSmall ? {} : { limitMs: forecast > left ? GLANCE_MS : limitWithin(left) };
    const run = await runner.run(program, { ...task, n, traced, ...limit });
    const { verdict, n: solved } = await judgeRun(run);
    const isFixed = n === 1 && solved !== n && run.failure?.kind !== 'error';
    const size = isFixed ? (solved ?? 0) : n;
    const status = statusOf(size, verdict);
    yield { n: size, status, verdict, ms: run.ms, run, isFixed };
    if (isFixed || status === 'wrong') return;
    if (traced) continue;
    left -= run.ms;
    forecast = status === 'slow' || status === 'large' ? Infinity : run.ms * USUAL_GROWTH;
  }
}

function limitWithin(left: number): number {
  return clamp(left, GLANCE_MS, LIMITS.runMs);
}

/** A traced run. Where tracing makes it too slow to end, it has the ending of `untraced`. */
export async function recordSize(
  runner: Runner,
  program: Source,
  n: number,
  untraced: TimedRun | undefined,
  task: Task,
): Promise<TimedRun> {
  const limitMs = untraced ? RECORDING_MS : undefined;
  const traced = await runner.run(program, { ...task, n, traced: true, limitMs });
  if (!untraced || traced.failure?.kind !== 'timeout') return traced;
  return { ...untraced, events: traced.events, cut: true };
}

/** The time at the largest size, from how the times so far grew. */
export function estimateLargest(results: SizeResult[]): number | undefined {
  const [before, last] = results.filter(({ status }) => status === 'right').slice(-2);
  if (!before || !last || last.n === LARGEST_CHECKED) return undefined;
  // Short times are mostly noise, and the growth of backtracking only rises with N.
  const growth = Math.max(before.ms > 20 ? last.ms / before.ms : 0, USUAL_GROWTH);
  return last.ms * growth ** (LARGEST_CHECKED - last.n);
}
