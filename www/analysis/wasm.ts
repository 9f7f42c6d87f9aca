// The analysis module, and the types of what it returns. Only the full page loads it.
import init from '../../build/wasm/analysis.js';
import base64 from '../../build/wasm/analysis-base64.js';
import { decodeBase64 } from '../util/base64.js';

export { Measurer, probeCount, Racer } from '../../build/wasm/analysis.js';

/** Leaves most of a frame to the page. */
export const SLICE_MS = 6;

export type Goal = 'solution:1' | 'end';

export interface Amount {
  value: number;
  /** Three standard errors. Only an estimate has it. */
  error?: number;
}

export interface Totals {
  tries: Amount;
  placements: Amount;
  comparisons: Amount;
}

/** The size of a whole search. */
export interface Profile extends Totals {
  /** By depth, the root first. */
  nodes: Amount[];
}

/** Where a racer is. */
export interface Standing {
  queens: (number | null)[];
  /** The square of the last try, if that was pruned. */
  pruned: [row: number, col: number] | null;
  isSolution: boolean;
  isFinished: boolean;
  tries: number;
  placements: number;
  comparisons: number;
  solutions: number;
}

let loading: Promise<unknown> | undefined;

/** Nothing else here works before this has finished. */
export function loadAnalysis(): Promise<unknown> {
  loading ??= init({ module_or_path: decodeBase64(base64) });
  return loading;
}
