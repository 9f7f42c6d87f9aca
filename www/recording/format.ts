// What every language's tracer writes, and what src/program reads.

export type ProgramLanguage = 'c' | 'cpp' | 'python';

/** A variable's value. `null` is `None`, a null pointer, or not yet initialised. */
export type Value =
  | number
  | boolean
  | null
  | string
  /** An array, vector, list or tuple. */
  | Value[]
  | { set: Value[] }
  | { map: [key: Value, value: Value][] }
  /** Anything else, as its language prints it. */
  | { text: string };

/** The frame of the globals. Calls count from 0, the outermost. */
export const GLOBALS = -1;

/**
 * Only the program's own functions and lines appear. Lines count from 1 in the source as pasted.
 * Changes come before the `line`, `call` or `return` at which they were first seen.
 */
export type ProgramEvent =
  /** Pushes a frame; its parameters follow as `set`. `line` is where the function is defined. */
  | [type: 'call', name: string, line: number]
  /** This line of the innermost frame is about to run. A loop's head repeats on each turn. */
  | [type: 'line', line: number]
  /** Fields of `self`, `this` or a struct are variables too, named `self.count`. */
  | [type: 'set', frame: number, name: string, value: Value]
  /** One element of an array, or of nested arrays, whose length stayed the same. */
  | [type: 'item', frame: number, name: string, path: number[], value: Value]
  | [type: 'unset', frame: number, name: string]
  /** Pops the innermost frame. The value is there if the tracer knows it. */
  | [type: 'return', value?: Value]
  | [type: 'print', text: string];
