import { END } from '../engine/position.js';
import type { TraceState } from '../engine/types.js';
import type { Trace } from '../trace/trace.js';
import { ignoreAbort } from '../util/abort.js';
import { range } from '../util/range.js';

/** A run's whole length, and where its solutions lie. */
export interface Extent {
  steps: number;
  /** Each solution's step, if there are few. */
  marks: number[];
  /** Otherwise the number of solutions in each of many equal stretches. */
  density: number[];
}

const MOST_MARKS = 100;
const STRETCHES = 80;

/** Learns how long a run is, for the scrubber. */
export class RunExtent {
  readonly #trace: Trace;
  readonly #onChange: () => void;
  #extent: Extent | 'started' | undefined;
  #furthest = 0;

  constructor(trace: Trace, onChange: () => void) {
    this.#trace = trace;
    this.#onChange = onChange;
  }

  /** What the scrubber covers. The first call starts to find the end, if that is within reach. */
  timeline(): Extent & { isWhole: boolean } {
    const { moment } = this.#trace;
    const last = moment.event.type === 'done' ? moment : undefined;
    if (!this.#extent && (last || this.#trace.isShort)) {
      this.#extent = 'started';
      measure(this.#trace, last).then((extent) => {
        this.#extent = extent;
        this.#onChange();
      }, ignoreAbort);
    }
    if (typeof this.#extent === 'object') return { ...this.#extent, isWhole: true };
    this.#furthest = Math.max(this.#furthest, moment.step);
    return { steps: this.#furthest, marks: [], density: [], isWhole: Boolean(last) };
  }
}

/** `last` is the state at the end, if that is known already. */
async function measure(trace: Trace, last?: TraceState): Promise<Extent> {
  const [end] = last ? [last] : await trace.statesAt([END]);
  const [steps, solutions] = [end?.step ?? 0, end?.stats.solutions ?? 0];
  if (solutions <= MOST_MARKS) {
    const found = await trace.statesAt(
      range(solutions).map((index) => ({ kind: 'solution', number: index + 1 })),
    );
    return { steps, marks: found.map(({ step }) => step), density: [] };
  }
  const ends = range(STRETCHES).map((index) => Math.round((steps * (index + 1)) / STRETCHES));
  const states = await trace.statesAt(ends.map((number) => ({ kind: 'step', number })));
  const totals = states.map(({ stats }) => stats.solutions);
  return {
    steps,
    marks: [],
    density: totals.map((total, index) => total - (totals[index - 1] ?? 0)),
  };
}
