import type { Square } from '../engine/types.js';
import type { Box, Point } from '../surface/surface.js';
import type { BoardScene } from './board-scene.js';

/** Where a board lies in its box. `x` and `y` are the corner of the first square. */
export interface BoardLayout extends Point {
  n: number;
  cell: number;
  side: number;
  gutterWidth: number;
  stripHeight: number;
  /** The room to the left of the squares, which a crowded strip may use. */
  spareWidth?: number;
}

export function layOutBoard(scene: BoardScene, box: Box, scale: number): BoardLayout {
  const { n, gutters, strips } = scene;
  const [left, top] = [20 * scale, 20 * scale];
  const stripHeight = 21 * scale;
  const gutterWidth = (strips.length ? 62 : gutters.length > 1 ? 42 : 52) * scale;
  const right = gutters.length ? gutters.length * gutterWidth : left;
  const bottom = strips.length ? strips.length * stripHeight + 8 * scale : 2;
  const room = Math.min(box.width - left - right, box.height - top - bottom);
  // Whole pixels keep the edges of squares sharp, where that wastes little.
  const cell = Math.max(room / n > 20 ? Math.floor(room / n) : room / n, 1);
  const side = cell * n;
  const x = Math.round(box.x + left + (box.width - left - side - right) / 2);
  const y = Math.round(box.y + top + (box.height - top - side - bottom) / 2);
  return { n, x, y, cell, side, gutterWidth, stripHeight, spareWidth: x - box.x };
}

export function centreOf({ x, y, cell }: BoardLayout, { row, col }: Square): Point {
  return { x: x + (col + 0.5) * cell, y: y + (row + 0.5) * cell };
}

export function boxOf({ x, y, cell }: BoardLayout, { row, col }: Square, inset = 0): Box {
  const side = cell - 2 * inset;
  return { x: x + col * cell + inset, y: y + row * cell + inset, width: side, height: side };
}

export function squareAt({ n, x, y, cell }: BoardLayout, point: Point): Square | undefined {
  const [row, col] = [Math.floor((point.y - y) / cell), Math.floor((point.x - x) / cell)];
  return row >= 0 && row < n && col >= 0 && col < n ? { row, col } : undefined;
}
