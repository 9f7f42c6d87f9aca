import { STATUSES } from '../draw/board-scene.js';
import { CROSS, RETURN, STAR } from '../draw/shapes.js';
import type { Palette } from '../draw/theme.js';
import type { Voice } from '../locales/voice.js';
import type { Point, Surface } from '../surface/surface.js';
import { widthOf } from './canvas.js';

const SHAPES = { pruned: CROSS, backtracked: RETURN };
const LABEL = { fill: '', size: 13, align: 'left' } as const;
const ICON_WIDTH = 18;
/** Wide enough for an SVG that is opened with other fonts. */
const GAP = 20;

export const LEGEND_HEIGHT = 28;

export function legendWidth({ words }: Voice): number {
  return STATUSES.reduce(
    (sum, state) => sum + ICON_WIDTH + widthOf(words.status[state], LABEL) + GAP,
    -GAP,
  );
}

/** The five states in a line, from `x` to the right. */
export function drawLegend(
  surface: Surface,
  { x, y }: Point,
  { words }: Voice,
  colours: Palette,
): void {
  for (const state of STATUSES) {
    const [colour, label] = [colours[state], words.status[state]];
    const centre = { x: x + 6, y };
    if (state === 'placed') surface.circle(centre, 6, { fill: colour });
    else if (state === 'trying')
      surface.circle(centre, 5.5, { fill: colours['trying-soft'], stroke: colour, dash: 2.5 });
    else if (state === 'solution') surface.shape(STAR, centre, 15, { fill: colour });
    else surface.shape(SHAPES[state], centre, 13, { stroke: colour, width: 15 });
    surface.text(label, { x: x + ICON_WIDTH, y }, { ...LABEL, fill: colours.muted });
    x += ICON_WIDTH + widthOf(label, LABEL) + GAP;
  }
}
