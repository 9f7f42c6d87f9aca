// What each strategy keeps in its variables, laid over the board and beside it.
import { type Moment, squaresOf } from '../engine/snapshot.js';
import type { Square } from '../engine/types.js';
import { bitsOf, hasBit } from '../util/bits.js';
import { range } from '../util/range.js';
import type { BoardScene, Cell } from './board-scene.js';
import { during, type Motion } from './motion.js';
import type { Colour } from './theme.js';

export function addStrategyIdea(
  scene: BoardScene,
  moment: Moment,
  motion: Motion,
  openTitle: string,
): void {
  if (moment.strategy === 'arrays') addMarkerArrays(scene, moment);
  if (moment.strategy === 'bitmask') addMasks(scene, moment, motion);
  if (moment.strategy === 'forward') addOpenSquares(scene, moment, openTitle);
}

function addMarkerArrays(scene: BoardScene, { n, queens, inHand, event }: Moment): void {
  const sum = ({ row, col }: Square) => row + col;
  const difference = ({ row, col }: Square) => row - col + n - 1;
  scene.numbering = (square) => [sum(square), difference(square)];
  const asked = event.type === 'lookup' || event.type === 'prune' ? inHand : null;

  const addArray = (
    title: string,
    colour: Colour,
    length: number,
    indexOf: (square: Square) => number,
  ) => {
    const used = new Set(squaresOf(queens).map(indexOf));
    const askedIndex = asked && indexOf(asked);
    const cells = range(length).map((index): Cell => {
      const [filled, ringed] = [used.has(index), index === askedIndex];
      return { text: String(index), colour: filled && ringed ? 'pruned' : colour, filled, ringed };
    });
    scene.strips.push({ title, colour, cells });
    if (event.type !== 'lookup') return;
    for (const row of range(n)) {
      const col = range(n).find((col) => indexOf({ row, col }) === askedIndex);
      if (col !== undefined) scene.tints.push({ row, col, colour });
    }
  };
  addArray('usedCol', 'placed', n, ({ col }) => col);
  addArray('usedSum', 'left', 2 * n - 1, sum);
  addArray('usedDiff', 'right', 2 * n - 1, difference);
}

function addMasks(scene: BoardScene, { n, levels, event }: Moment, motion: Motion): void {
  const masks = [
    ['cols', 'placed', 0],
    ['left', 'left', -1],
    ['right', 'right', 1],
  ] as const;
  for (const level of levels) {
    for (const [name, , lean] of masks) {
      for (const col of bitsOf(level[name])) scene.strokes.push({ row: level.row, col, lean });
    }
  }

  const level = levels.at(-1);
  const bits = (mask: number, colour: Colour, ring = -1) =>
    range(n).map((col): Cell => {
      const filled = hasBit(mask, col);
      return { text: filled ? '1' : '0', colour, filled, ringed: col === ring };
    });
  const isNewRow = level?.row && level.row === motion.previous?.levels.length;
  const unshifted = isNewRow ? 1 - during(motion.progress) : 0;
  for (const [title, colour, lean] of masks) {
    scene.strips.push({
      title,
      colour,
      cells: bits(level?.[title] ?? 0, colour),
      shift: -lean * unshifted,
    });
  }
  // The program clears a bit of `open` once it has come back from that column.
  const open = level ? level.open & ~level.backtracked : 0;
  const tried = event.type === 'try' ? event.col : -1;
  scene.strips.push({ title: 'open', colour: 'trying', cells: bits(open, 'trying', tried) });
  for (const col of bitsOf(open)) {
    if (level && col !== level.col) scene.dots.push({ row: level.row, col, colour: 'trying' });
  }
}

function addOpenSquares(scene: BoardScene, moment: Moment, title: string): void {
  const { n, event, queens, levels } = moment;
  const level = levels.at(-1);
  const cells = range(n).map((row): Cell => {
    if (queens[row] !== null) return { text: '', colour: 'muted', bare: true };
    const isPresent = row === level?.row;
    const open = bitsOf((isPresent ? level.open : moment.open[row]) ?? 0);
    const colour = open.length === 0 ? 'pruned' : isPresent ? 'trying' : 'muted';
    for (const col of open) {
      if (!isPresent || col > (level.col ?? -1)) scene.dots.push({ row, col, colour });
    }
    const filled = open.length === 0 || (isPresent && event.type === 'choose');
    if (filled) for (const col of range(n)) scene.tints.push({ row, col, colour });
    return { text: String(open.length), colour, filled, bare: !filled };
  });
  scene.gutters.push({ title, cells });
}
