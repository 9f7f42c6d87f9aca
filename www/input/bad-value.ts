import { withCommas } from '../util/numbers.js';

export interface Sizes {
  kind: 'size';
  min: number;
  max: number;
  strategy?: string;
}

/** What an option takes. It is data, so that a page can say it in any language. */
export type Accepted =
  | Sizes
  | { kind: 'choice' | 'list'; choices: readonly string[] }
  | { kind: 'speed'; min: number; max: number }
  | { kind: 'length'; max: number }
  | { kind: 'position' | 'node' }
  | { kind: 'squares'; n?: number }
  | { kind: 'grid'; width: number }
  | { kind: 'unblocked' }
  | { kind: 'run'; steps: number; solutions: number };

const MAX_QUOTED = 40;

export function describeAccepted(accepted: Accepted): string {
  switch (accepted.kind) {
    case 'size': {
      const limit = accepted.strategy ? ` with the strategy ${accepted.strategy}` : '';
      return `a whole number from ${accepted.min} to ${accepted.max}${limit}`;
    }
    case 'choice':
      return `one of ${accepted.choices.join(', ')}`;
    case 'list':
      return `one or more of ${accepted.choices.join(', ')}`;
    case 'speed':
      return `a number from ${accepted.min} to ${withCommas(accepted.max)}, or max`;
    case 'length':
      return `at most ${withCommas(accepted.max)} characters`;
    case 'position':
      return 'a step number below 2^53, start, end, solution:K with K from 1, or node:1,3,0';
    case 'squares':
      return accepted.n
        ? `squares with rows and columns from 0 to ${accepted.n - 1}`
        : 'squares such as 0:2,1:3, columns such as [1, 3, _, 2], or a grid of Q and .';
    case 'grid':
      return `a grid whose rows all have ${accepted.width} squares`;
    case 'unblocked':
      return 'squares that are not blocked';
    case 'node':
      return 'a node that this search tries';
    case 'run': {
      const { steps, solutions } = accepted;
      const others = solutions ? `solution:1 to solution:${solutions}` : 'there is no solution';
      return `a position that this run has (steps 0 to ${withCommas(steps)}; ${others})`;
    }
  }
}

export class BadValue extends RangeError {
  readonly given: string;

  constructor(
    readonly option: string,
    given: unknown,
    readonly accepted: Accepted,
    wrongType?: string,
  ) {
    const text = String(given);
    const quoted = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
    const type = wrongType ? `the ${wrongType} ` : '';
    super(`${option} must be ${describeAccepted(accepted)}, not ${type}"${quoted}".`);
    this.given = quoted;
  }

  /** The same fault, under the name that the user knows the value by. */
  named(option: string): BadValue {
    return new BadValue(option, this.given, this.accepted);
  }
}

/** `given` is the text that the value was read from, if any. */
export function checkWhole(option: string, value: unknown, sizes: Sizes, given = value): number {
  if (typeof value !== 'number') {
    // "8" and 8n print like the number that was wanted.
    throw new BadValue(option, given, sizes, value ? typeof value : undefined);
  }
  if (Number.isInteger(value) && value >= sizes.min && value <= sizes.max) return value;
  throw new BadValue(option, given, sizes);
}

export function checkChoice<T extends string>(
  option: string,
  value: unknown,
  choices: readonly T[],
): T {
  const choice = choices.find((choice) => choice === value);
  if (choice === undefined) throw new BadValue(option, value, { kind: 'choice', choices });
  return choice;
}
