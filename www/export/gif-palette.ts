import { COLOURS, type Palette } from '../draw/theme.js';
import { CanvasSurface } from '../surface/canvas.js';
import { createCanvas, pixelsOf } from './canvas.js';

const GROUNDS = ['surface', 'light-square', 'dark-square'] as const;
const INKS = ['text', 'muted', 'placed', 'trying', 'pruned', 'solution', 'left', 'right'] as const;
/** The faint ones are the tints that pictures use; the rest smooth edges. */
const STRENGTHS = [0.11, 0.17, 0.2, 0.28, 0.38, 0.5, 0.62, 0.75, 0.87];

/** No colour has this index. */
export const UNCHANGED = 255;

const channelsOf = (pixel: number) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/** The theme's colours and their blends. One table for all frames keeps flat areas exact and still. */
export class GifPalette {
  readonly table: number[][];
  readonly #known = new Map<number, number>();

  constructor(colours: Palette) {
    const swatches = [
      ...COLOURS.map((ink) => ({ ground: 'surface' as const, ink, alpha: 1 })),
      ...GROUNDS.flatMap((ground) =>
        INKS.flatMap((ink) => STRENGTHS.map((alpha) => ({ ground, ink, alpha }))),
      ),
    ];
    // A canvas reads whatever notation the host page's colours are in.
    const context = createCanvas({ width: swatches.length, height: 1 });
    const surface = new CanvasSurface(context);
    for (const [x, { ground, ink, alpha }] of swatches.entries()) {
      const box = { x, y: 0, width: 1, height: 1 };
      for (const fill of ['#fff', colours.background, colours[ground]]) surface.rect(box, { fill });
      surface.rect(box, { fill: colours[ink], alpha });
    }
    this.table = Array.from(pixelsOf(context), channelsOf).slice(0, UNCHANGED);
  }

  indexOf(pixel: number): number {
    let index = this.#known.get(pixel);
    if (index === undefined) {
      const [red = 0, green = 0, blue = 0] = channelsOf(pixel);
      const distances = this.table.map(
        ([r = 0, g = 0, b = 0]) => (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2,
      );
      index = distances.indexOf(Math.min(...distances));
      this.#known.set(pixel, index);
    }
    return index;
  }
}
