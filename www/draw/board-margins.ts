// What stands around the squares: row and column numbers, `col[]`, and a strategy's arrays.
import type { Box, Surface } from '../surface/surface.js';
import { clamp } from '../util/numbers.js';
import { type BoardLayout, centreOf } from './board-layout.js';
import type { BoardScene, Cell } from './board-scene.js';
import type { Look } from './theme.js';

const SMALLEST_TEXT = 7;

export function drawMargins(
  surface: Surface,
  layout: BoardLayout,
  scene: BoardScene,
  look: Look,
): void {
  drawAxes(surface, layout, look);
  const { x, y, cell, side, gutterWidth, stripHeight, spareWidth = 0 } = layout;
  const { colours, scale } = look;
  const title = { size: 11.5 * scale, mono: true, fill: colours.muted };

  for (const [index, gutter] of scene.gutters.entries()) {
    const middle = x + side + (index + 0.5) * gutterWidth + 3 * scale;
    surface.text(gutter.title, { x: middle, y: y - 11 * scale }, title);
    const height = Math.min(cell * 0.84, 40 * scale);
    const width = Math.min(Math.max(height, 22 * scale), gutterWidth - 10 * scale);
    for (const [row, entry] of gutter.cells.entries()) {
      const top = y + (row + 0.5) * cell - height / 2;
      const box = { x: middle - width / 2, y: top, width, height };
      drawCell(
        surface,
        box,
        entry ?? { text: '\u2013', colour: 'muted', bare: true },
        look,
        !entry,
      );
    }
  }

  for (const [index, strip] of scene.strips.entries()) {
    const top = y + side + 8 * scale + index * stripHeight;
    // One cell for each column stays under its column. More cells spread out to stay legible.
    const legible = strip.cells.length > layout.n ? strip.cells.length * 17 * scale : 0;
    const width = clamp(legible, side, side + spareWidth);
    const pitch = width / strip.cells.length;
    const gap = Math.min(pitch * 0.1, 3);
    const height = stripHeight - 3 * scale;
    const label = { ...title, fill: colours[strip.colour], align: 'left' } as const;
    surface.text(strip.title, { x: x + side + 6 * scale, y: top + height / 2 }, label);
    for (const [col, entry] of strip.cells.entries()) {
      const left = x + side - width + (col + (entry.filled ? (strip.shift ?? 0) : 0)) * pitch;
      const box = { x: left + gap / 2, y: top, width: pitch - gap, height };
      if (!entry.filled)
        surface.rect(box, { fill: colours['light-square'] }, Math.min(4, pitch / 4));
      const isQuiet = !entry.filled && !entry.ringed;
      drawCell(surface, box, isQuiet ? { ...entry, colour: 'muted', bare: true } : entry, look);
    }
  }
}

function drawAxes(surface: Surface, layout: BoardLayout, { colours, scale, base }: Look): void {
  const style = { fill: colours.muted, size: (layout.cell < 22 * scale ? 10 : 12) * scale };
  const every = Math.ceil((15 * scale) / layout.cell);
  for (let index = 0; index < layout.n; index += every) {
    const { x, y } = centreOf(layout, { row: index, col: index });
    surface.text(String(index + base), { x, y: layout.y - 11 * scale }, style);
    surface.text(String(index + base), { x: layout.x - 11 * scale, y }, style);
  }
}

function drawCell(
  surface: Surface,
  box: Box,
  cell: Cell,
  { colours, scale }: Look,
  dim = false,
): void {
  const colour = colours[cell.colour];
  const isTight = box.height < 14;
  if (!cell.bare && (!isTight || cell.filled || cell.ringed)) {
    const width = (isTight ? 1 : 1.5) * scale;
    const fill = cell.filled ? colour : cell.ringed ? colours['trying-soft'] : colours.surface;
    const dash = cell.ringed && !cell.filled ? 3.5 * scale : undefined;
    surface.rect(box, { fill, stroke: colour, width, dash }, Math.min(box.height, box.width) * 0.2);
  }
  const fitting = Math.min(
    box.height * (isTight ? 1.1 : 0.7),
    (box.width * 1.5) / cell.text.length,
  );
  const size = Math.min(fitting, 19 * scale);
  if (size < SMALLEST_TEXT) return;
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const fill = cell.filled ? colours.surface : colour;
  surface.text(cell.text, centre, {
    fill,
    size,
    mono: true,
    bold: !cell.bare,
    alpha: dim ? 0.55 : 1,
  });
}
