// Finds the boards in a program's output, among its headings, totals and brackets.
import { GRID_ROW, NO_COLUMN, readGrid, type WrittenBoard } from '../../engine/written-board.js';
import { BadValue } from '../../input/bad-value.js';

export interface PrintedBoard {
  /** Where it starts, from 1. */
  line: number;
  /** A grid with ragged rows is an error. */
  board: WrittenBoard | BadValue;
}

export interface Output {
  /** The size that most boards have. */
  n: number;
  boards: PrintedBoard[];
  /** The lines that hold text, but no part of a board. */
  skippedLines: number[];
}

/** Text between line ends, brackets and quotes. */
interface Piece {
  line: number;
  words: string[];
  /** What parts it from the piece before. */
  gap?: 'blank' | 'text';
}

/** A row of a grid, a whole list of columns, or one square. */
interface Part<T> extends Omit<Piece, 'words'> {
  value: T;
}

/** Takes what `cleanText` gives. */
export function boardsIn(text: string): Output {
  const pieces = piecesOf(text);
  const rows = partsOf(pieces, rowsIn);
  const lists = partsOf(pieces, listsIn);
  const pairs = partsOf(pieces, pairsIn);
  // A row of 0 and 1 can be a list too, so only the other lists speak for lists.
  const listWeights = lists.map(({ value }) =>
    value.some((word) => Number(word) > 1) ? value.length : 0,
  );
  const forms = [
    { parts: rows, weight: sum(rows.map(({ value }) => value.length)), read: () => gridsOf(rows) },
    { parts: lists, weight: sum(listWeights), read: () => listsOf(lists) },
    { parts: pairs, weight: pairs.length * 2, read: () => pairListsOf(pairs) },
  ];
  const best = forms.reduce((best, form) => (form.weight > best.weight ? form : best));
  const used = new Set(best.parts.map(({ line }) => line));
  const lines = new Set(pieces.map(({ line }) => line));
  return { ...best.read(), skippedLines: [...lines].filter((line) => !used.has(line)) };
}

function piecesOf(text: string): Piece[] {
  const prepared = text
    .replace(NO_COLUMN, '_')
    .replace(/\b(\d\d?):(\d\d?)(?=,| \d\d?:|$)/gm, '($1,$2)');
  const pieces: Piece[] = [];
  let line = 1;
  let gap: Piece['gap'];
  // A list of numbers is one piece, even where a console has wrapped it.
  for (const [found] of prepared.matchAll(/\[[\d\s,_]*\]|\n\s*|[^\n[\](){}"';]+/g)) {
    const lineEnds = found.split('\n').length - 1;
    const [label = ''] = /^.*(:|=|->)|^ *#?\d+\.(?=\s)/.exec(found) ?? [];
    const words = found.slice(label.length).match(/[^\s,|+[\]]+/g) ?? [];
    if (label) gap = 'text';
    if (found.startsWith('\n') && lineEnds > 1) gap ??= 'blank';
    if (words.length || label) {
      pieces.push({ line, words, gap });
      gap = undefined;
    }
    line += lineEnds;
  }
  return pieces;
}

function partsOf<T>(pieces: Piece[], read: (words: string[]) => T[]): Part<T>[] {
  let followsText = false;
  return pieces.flatMap(({ line, words, gap }) => {
    const values = read(words);
    const first = followsText ? 'text' : gap;
    followsText = values.length === 0;
    return values.map((value, index) => ({ line, value, gap: index ? undefined : first }));
  });
}

function rowsIn(words: string[]): string[] {
  // Some programs number the rows.
  const isNumbered = /^\d+$/.test(words[0] ?? '') && words.slice(1).some((word) => /\D/.test(word));
  const signs = isNumbered ? words.slice(1) : words;
  const isRule = signs.length === 1 && /^(-+|\*+|_+|#+)$/.test(signs[0] ?? '');
  if (isRule || !signs.every((word) => GRID_ROW.test(word))) return [];
  const rows = signs.every((word) => word.length === 1) ? [signs.join('')] : signs;
  return rows.every((row) => row.length > 2) ? rows : [];
}

function listsIn(words: string[]): string[][] {
  // Up to N = 9, columns are often printed with nothing between them.
  if (words.length === 1 && /^\d{4,9}$/.test(words[0] ?? '')) return [[...(words[0] ?? '')]];
  return words.length > 2 && words.every((word) => /^(\d\d?|_)$/.test(word)) ? [words] : [];
}

function pairsIn(words: string[]): number[][] {
  return words.length === 2 && words.every((word) => /^\d\d?$/.test(word))
    ? [words.map(Number)]
    : [];
}

function gridsOf(rows: Part<string>[]): Omit<Output, 'skippedLines'> {
  const n = commonest(rows.map(({ value }) => value.length));
  const boards = groupsOf(rows, n).map(({ line, values }) => {
    try {
      return { line, board: readGrid(values, 'board') };
    } catch (error) {
      if (error instanceof BadValue) return { line, board: error };
      throw error;
    }
  });
  return { n, boards };
}

function listsOf(lists: Part<string[]>[]): Omit<Output, 'skippedLines'> {
  const boards = lists.map(({ line, value }): PrintedBoard => {
    const squares = value.flatMap((word, row) => (word === '_' ? [] : { row, col: Number(word) }));
    return { line, board: { form: 'columns', squares, size: value.length } };
  });
  return { n: commonest(lists.map(({ value }) => value.length)), boards };
}

function pairListsOf(pairs: Part<number[]>[]): Omit<Output, 'skippedLines'> {
  const n = new Set(pairs.map(({ value }) => value[0])).size;
  // Too few for two whole boards, so they are the pins of one.
  const isOneBoard = n < 4 || pairs.length < 2 * n - 1;
  const groups = isOneBoard
    ? [{ line: pairs[0]?.line ?? 1, values: pairs.map(({ value }) => value) }]
    : groupsOf(pairs, n);
  const boards = groups.map(({ line, values }): PrintedBoard => {
    const squares = values.map(([row = 0, col = 0]) => ({ row, col }));
    return { line, board: { form: 'pairs', squares } };
  });
  return { n, boards };
}

/** Takes `n` parts for a board. A gap ends one early, so that a short board spoils no other. */
function groupsOf<T>(parts: Part<T>[], n: number): { line: number; values: T[] }[] {
  const isDoubleSpaced = parts.filter(({ gap }) => gap === 'blank').length > parts.length / 2;
  const isNumbered = parts.filter(({ gap }) => gap === 'text').length > parts.length / 2;
  const hasLineEach = commonest([...tally(parts.map(({ line }) => line)).values()]) === n;
  const groups: { line: number; values: T[] }[] = [];
  for (const { line, gap, value } of parts) {
    const last = groups.at(-1);
    const isParted = gap === 'text' ? !isNumbered : gap === 'blank' && !isDoubleSpaced;
    const isNew = hasLineEach ? last?.line !== line : isParted || last?.values.length === n;
    if (!last || isNew) groups.push({ line, values: [value] });
    else last.values.push(value);
  }
  return groups;
}

function tally(values: number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

function commonest(values: number[]): number {
  return [...tally(values)].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
