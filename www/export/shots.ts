// Moving an export's own search to the moments that it shows.
import { layOutTree, type TreeLayout } from '../draw/tree-layout.js';
import { BadValue } from '../input/bad-value.js';
import { WORDS } from '../locales/export.js';
import type { Options } from '../options/schema.js';
import type { Moment } from '../trace/moment.js';
import type { Trace } from '../trace/trace.js';
import { nextTask } from '../util/slices.js';

export const MAX_FRAMES = 500;
/** Slices that one export spends on sizing folded subtrees, before their labels are left out. */
const SIZING_SLICES = 400;

/** All that a picture shows. */
export interface Shot {
  moment: Moment;
  tree: TreeLayout | undefined;
}

/** Lets the page trace, and stops the export if it was cancelled meanwhile. */
export async function yieldToPage(signal: AbortSignal | undefined): Promise<void> {
  await nextTask();
  signal?.throwIfAborted();
}

/** `count` shots: the present moment, and then one after each `advance`. */
export async function shoot(
  trace: Trace,
  hasTree: boolean,
  signal: AbortSignal | undefined,
  count = 1,
  advance?: () => void,
): Promise<Shot[]> {
  const shots: Shot[] = [];
  let patience = SIZING_SLICES;
  while (shots.length < count) {
    await yieldToPage(signal);
    const nodes = hasTree ? trace.tree([]) : undefined;
    if (nodes?.some((node) => node.folded && node.nodes === null) && patience-- > 0) continue;
    shots.push({ moment: trace.moment, tree: nodes && layOutTree(nodes) });
    advance?.();
  }
  return shots;
}

/** One shot for each unit from `at` to `until`. */
export async function shootRange(
  trace: Trace,
  { at, until, unit, lang }: Options,
  hasTree: boolean,
  signal: AbortSignal | undefined,
): Promise<Shot[]> {
  const blame = (option: string) => (error: unknown) => {
    throw error instanceof BadValue ? error.named(option) : error;
  };
  await trace.seek(at, { signal }).catch(blame('at'));

  // A dry run, so that a refusal comes before any drawing, however far away `until` is.
  let count = 1;
  while (trace.locate(until) < 0 && trace.step(unit, until)) {
    if (++count > MAX_FRAMES) throw new RangeError(WORDS[lang].tooManyFrames(MAX_FRAMES));
  }
  if (trace.locate(until) !== 0) {
    await trace.statesAt([until], { signal }).catch(blame('until'));
    throw new RangeError(WORDS[lang].backwards);
  }
  await trace.seek(at, { signal });
  return shoot(trace, hasTree, signal, count, () => trace.step(unit, until));
}
