import { END } from '../engine/position.js';
import type { Run } from '../engine/run.js';
import type { State } from '../engine/types.js';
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
  readonly #run: Run;
  readonly #onChange: () => void;
  #survey: Extent | 'started' | undefined;
  #furthest = 0;

  constructor(run: Run, onChange: () => void) {
    this.#run = run;
    this.#onChange = onChange;
  }

  /** What the scrubber covers. The first call starts to find the end, if that is within reach. */
  timeline(): Extent & { isWhole: boolean } {
    const { moment } = this.#run;
    const last = moment.event.type === 'done' ? moment : undefined;
    if (!this.#survey && (last || isQuickToSurvey(this.#run))) {
      this.#survey = 'started';
      surveyRun(this.#run, last).then((survey) => {
        this.#survey = survey;
        this.#onChange();
      }, ignoreAbort);
    }
    if (typeof this.#survey === 'object') return { ...this.#survey, isWhole: true };
    this.#furthest = Math.max(this.#furthest, moment.step);
    return { steps: this.#furthest, marks: [], density: [], isWhole: Boolean(last) };
  }
}

/** Whether finding the end takes only a fraction of a second. Longer work waits to be asked for. */
function isQuickToSurvey({ n, strategy }: Run): boolean {
  return n <= (strategy === 'forward' ? 12 : 14);
}

/** `last` is the state at the end, if that is known already. */
async function surveyRun(run: Run, last?: State): Promise<Extent> {
  const [end] = last ? [last] : await run.visit([END]);
  const [steps, solutions] = [end?.step ?? 0, end?.stats.solutions ?? 0];
  if (solutions <= MOST_MARKS) {
    const found = await run.visit(
      range(solutions).map((index) => ({ kind: 'solution', number: index + 1 })),
    );
    return { steps, marks: found.map(({ step }) => step), density: [] };
  }
  const ends = range(STRETCHES).map((index) => Math.round((steps * (index + 1)) / STRETCHES));
  const states = await run.visit(ends.map((number) => ({ kind: 'step', number })));
  const totals = states.map(({ stats }) => stats.solutions);
  return {
    steps,
    marks: [],
    density: totals.map((total, index) => total - (totals[index - 1] ?? 0)),
  };
}
