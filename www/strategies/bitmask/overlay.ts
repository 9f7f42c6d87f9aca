import type { BoardScene, Cell } from '../../draw/board-scene.js';
import { during, type Motion } from '../../draw/motion.js';
import type { Colour } from '../../draw/theme.js';
import type { Snapshot } from '../../engine/snapshot.js';
import { bitsOf, hasBit } from '../../util/bits.js';
import { range } from '../../util/range.js';

export function addMasks(scene: BoardScene, { n, levels, event }: Snapshot, motion: Motion): void {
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
