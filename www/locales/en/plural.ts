import { withCommas } from '../../util/numbers.js';

/** `3 queens`, `1 queen`. */
export const count = (value: number, noun: string) =>
  `${withCommas(value)} ${noun}${value === 1 ? '' : 's'}`;
