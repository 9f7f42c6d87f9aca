// Sentences about someone's own program. Those under `steps` may have *bold* and ~accent~ marks,
// so they never take the program's text. The others are plain, and may.
import { count } from './plural.js';

const along = { column: 'along the column', row: 'along the row', diagonal: 'diagonally' };
const onLine = (line?: number) => (line ? ` on line ${line}` : '');

export const en = {
  steps: {
    start: 'The program has not started yet.',
    line: (line: number) => `Line *${line}* is next.`,
    testing: (line: number, at: string) => `Line *${line}* is next, with *${at}* being tried.`,
    try: (at: string) => `The program ~tries~ *${at}*.`,
    place: (at: string) => `The program ~places~ a queen on *${at}*.`,
    placeAttacked: (at: string, from: string) =>
      `The program ~places~ a queen on *${at}*, though the queen on ${from} attacks it.`,
    prune: (at: string, from: string) =>
      `The program ~prunes~ *${at}*, which the queen on ${from} attacks.`,
    pruneSafe: (at: string) => `The program ~prunes~ *${at}*, though no queen attacks it.`,
    backtrack: (at: string) => `The program ~backtracks~ from *${at}*.`,
    cut: 'The recording is ~cut~ here. The program ran on.',
  },
  verdict: {
    at: (n: number | null, clause: string) =>
      n ? `At N = ${n}, ${clause}.` : `${clause[0]?.toUpperCase()}${clause.slice(1)}.`,
    right: (solutions: number) => `the answer is right: ${count(solutions, 'solution')}`,
    rightFirst: 'the board that the program gives is a solution',
    wrong: (given: number, expected: number) =>
      `the program gives ${count(given, 'solution')}, but the answer is ${expected.toLocaleString('en')}`,
    badBoard: (index: number) =>
      `board ${index} of the program's answer is no solution, or repeats an earlier one`,
    placedAttacked: (line: number, at: string, from: string, how: keyof typeof along) =>
      `line ${line} puts a queen on ${at}, which the queen on ${from} attacks ${along[how]}`,
    skippedSafe: (line: number, at: string) =>
      `line ${line} passes over ${at}, which no queen attacks`,
    unchecked: 'the program ends, but no answer could be read from its output',
    error: (line?: number) => `The program does not compile${onLine(line)}.`,
    timeout: (line?: number) => `the program is still running${onLine(line)} when time is up`,
    crash: (line?: number) => `the program crashes${onLine(line)}`,
    stack: (line?: number) => `the calls go too deep${onLine(line)}, and the stack overflows`,
    memory: (line?: number) => `the program runs out of memory${onLine(line)}`,
    output: (line?: number) => `the program prints more than the limit${onLine(line)}`,
    index: (line?: number, name?: string, size?: number, index?: number) =>
      `${index === undefined ? 'an index' : `index ${index}`}${onLine(line)} is out of range${name ? ` for ${name}` : ''}${size === undefined ? '' : `${name ? ', which has' : ' for'} ${count(size, 'element')}`}`,
  },
  globals: 'globals',
  damaged: (part: string) => `This recording is damaged: its "${part}" cannot be read.`,
  newer: 'This recording was made by a newer version. Update nqueens.js to play it.',
};
