// From a finished run to its board, verdict and recording. It needs no DOM.
import {
  type Failure,
  type ProgramEvent,
  type ProgramLanguage,
  RECORDING_VERSION,
  type Recording,
  type Value,
  type Verdict,
} from '../../recording/format.js';

export interface FinishedRun {
  language: ProgramLanguage;
  source: string;
  /** The size that it was given. `null` if it never asked for one. */
  n: number | null;
  /** What it printed. */
  output: string;
  /** What its entry function returned, if it has no `main` of its own. In full, not shortened. */
  returned?: Value;
  /** Left out for an untraced run. */
  events?: ProgramEvent[];
  cut?: boolean;
  failure?: Failure;
}

/** A variable whose values have the shape of a queen's column. */
export interface ColumnVariable {
  function: string;
  name: string;
  counting: 'from-0' | 'from-1' | 'bit';
}

export interface ReadingOptions {
  /** The reader's pick among `variables`. */
  variable?: ColumnVariable;
  /** The program goes column by column. Without it, the variables' names decide. */
  transposed?: boolean;
}

export interface Reading {
  n: number | null;
  /** Every board on which it placed a queen. `null` if no variable fits, or several and no pick. */
  boards: number[][] | null;
  /** One for each different way to read the board. With more than one, the reader must pick. */
  variables: ColumnVariable[];
  verdict: Verdict;
  recording: Recording;
}

export async function readRun(run: FinishedRun, options: ReadingOptions = {}): Promise<Reading> {
  const { language, source, n, events = [], cut = false } = run;
  const verdict = run.failure ?? { kind: 'unchecked' };
  const transposed = options.transposed ?? false;
  const recording: Recording = {
    version: RECORDING_VERSION,
    language,
    source,
    n,
    events,
    cut,
    moves: null,
    transposed,
    verdict,
  };
  return { n, boards: null, variables: [], verdict, recording };
}
