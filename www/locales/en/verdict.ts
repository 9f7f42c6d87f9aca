// Verdicts on someone's program, as clauses for `at` in recording.ts. They are plain text.

import { withCommas } from '../../util/numbers.js';
import { count } from './plural.js';

const onLine = (line?: number) => (line ? ` on line ${line}` : '');

export const en = {
  right: (solutions: number) => `the answer is right: ${count(solutions, 'solution')}`,
  rightFirst: 'the board that the program gives is a solution',
  wrong: (given: number, expected: number) =>
    `the program gives ${count(given, 'solution')}, but the answer is ${withCommas(expected)}`,
  badBoard: (index: number) =>
    `board ${index} of the program's answer is no solution, or repeats an earlier one`,
  unchecked: 'the program ends, but no answer could be read from its output',
  error: (line?: number) => `The program does not compile${onLine(line)}.`,
  timeout: (line?: number) => `the program is still running${onLine(line)} when time is up`,
  crash: (line?: number) => `the program crashes${onLine(line)}`,
  stack: (line?: number) => `the calls go too deep${onLine(line)}, and the stack overflows`,
  memory: (line?: number) => `the program runs out of memory${onLine(line)}`,
  output: (line?: number) => `the program prints more than the limit${onLine(line)}`,
  unsupported: (line?: number) =>
    `the program needs something${onLine(line)} that is not available here`,
  index: (line?: number, name?: string, size?: number, index?: number) =>
    `${index === undefined ? 'an index' : `index ${index}`}${onLine(line)} is out of range${name ? ` for ${name}` : ''}${size === undefined ? '' : `${name ? ', which has' : ' for'} ${count(size, 'element')}`}`,
};
