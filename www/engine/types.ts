import type { LARGEST_N } from './generated/strategies.js';

export type Strategy = keyof typeof LARGEST_N;

/** Which steps stepping and playing stop at. */
export type Unit = 'step' | 'square' | 'queen';

/** A step number, `start`, `end`, `solution:K` (K from 1) or `node:1,3,0`. */
export type Position = number | 'start' | 'end' | (string & {});

export type Conflict = 'column' | 'diagonal';

export interface Square {
  row: number;
  col: number;
}

export interface Attacker {
  row: number;
  conflict: Conflict;
}

export type SearchEvent =
  | { type: 'start' | 'solution' | 'done' }
  | { type: 'mask' | 'choose'; row: number; open: number[] }
  | ({ type: 'try' | 'place' | 'backtrack' } & Square)
  | ({ type: 'compare'; other: number; conflict: Conflict | null } & Square)
  | ({ type: 'lookup'; column: boolean; sum: boolean; difference: boolean } & Square)
  | ({ type: 'filter'; wiped: number[] } & Square)
  | ({ type: 'prune'; attackers: Attacker[]; wiped?: number[] } & Square)
  | { type: 'check'; safe: boolean };

export interface Stats {
  tries: number;
  comparisons: number;
  prunes: number;
  placements: number;
  solutions: number;
  backtracks: number;
}

/** A plain snapshot, which later steps leave alone. */
export interface State {
  n: number;
  strategy: Strategy;
  step: number;
  event: SearchEvent;
  /** For each row, the column of its placed queen. */
  queens: (number | null)[];
  stats: Stats;
}

/** The state of a figure, which may play a recording of someone's program in place of a strategy. */
export interface TraceState extends Omit<State, 'strategy' | 'event'> {
  /** Null for a recording. */
  strategy: Strategy | null;
  /** A recording's step is a `line` where it does nothing on the board. */
  event: SearchEvent | { type: 'line'; line: number };
}

export interface SeekOptions {
  signal?: AbortSignal;
  /** A guess at the share of the work that is done, from 0 to 1, and the step reached. */
  onProgress?: (fraction: number, step: number) => void;
}

export interface Search {
  readonly state: State;
  /** False when already at the end. */
  step(unit?: Unit): boolean;
  /** False when already at the start. */
  back(unit?: Unit): boolean;
  seek(position: Position, options?: SeekOptions): Promise<void>;
  /** Frees the search's memory. */
  dispose(): void;
}
