// From a finished run to its board, verdict and recording. It needs no DOM.
import init, { readRun as read } from '../../build/wasm/program.js';
import base64 from '../../build/wasm/program-base64.js';
import {
  type Failure,
  type ProgramEvent,
  type ProgramLanguage,
  RECORDING_VERSION,
  type Recording,
  type Value,
  type Verdict,
} from '../recording/format.js';
import { decodeBase64 } from '../util/base64.js';

export interface FinishedRun {
  language: ProgramLanguage;
  source: string;
  /** The size that it was given. `null` if it never asked for one. */
  n: number | null;
  /** What it printed. */
  output: string;
  /** How much of that came before it first read its input. */
  promptLength?: number;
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
  counting: 'from-0' | 'from-1' | 'bit' | 'lowest-bit';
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

type Report = Omit<Reading, 'recording'> & Pick<Recording, 'moves' | 'transposed'>;

/** Half of a surrogate pair, as JSON writes it. Rust's strings cannot hold one. */
const LONE_SURROGATE = /\\ud[89a-f][\da-f]{2}/g;

let loading: Promise<unknown> | undefined;

export async function readRun(run: FinishedRun, options: ReadingOptions = {}): Promise<Reading> {
  loading ??= init({ module_or_path: decodeBase64(base64) });
  await loading;

  const { language, source, returned, events = [], cut = false, failure, promptLength = 0 } = run;
  // In a terminal, typing the size ends the prompt's line.
  const output = `${run.output.slice(0, promptLength)}\n${run.output.slice(promptLength)}`;
  const { variable } = options;
  const request = {
    source,
    n: run.n,
    output,
    returned,
    events,
    cut,
    variable,
    hasFailed: !!failure,
  };
  const report: Report = JSON.parse(
    read(JSON.stringify(request).replace(LONE_SURROGATE, '\\ufffd')),
  );

  const { n, boards, variables, moves } = report;
  const verdict = failure ?? report.verdict;
  const transposed = options.transposed ?? report.transposed;
  const version = RECORDING_VERSION;
  const recording: Recording = {
    version,
    language,
    source,
    n,
    events,
    cut,
    moves,
    transposed,
    verdict,
  };
  return { n, boards, variables, verdict, recording };
}
