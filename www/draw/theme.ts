const LIGHT = {
  background: '#f4f6f9',
  surface: '#ffffff',
  text: '#1a2130',
  muted: '#586377',
  line: '#dde2ea',
  'light-square': '#f3f5f9',
  'dark-square': '#dae0ea',
  placed: '#1c5dd0',
  trying: '#9a5700',
  'trying-soft': '#fdeccb',
  pruned: '#c42b26',
  backtracked: '#626d80',
  solution: '#0b7a50',
  /** The two directions of diagonal. */
  left: '#7b3bb8',
  right: '#06707f',
};

export type Colour = keyof typeof LIGHT;
export type Palette = Record<Colour, string>;

const DARK: Palette = {
  background: '#0f131a',
  surface: '#181e28',
  text: '#e7ebf2',
  muted: '#9ba7ba',
  line: '#2d3646',
  'light-square': '#303a4b',
  'dark-square': '#222a38',
  placed: '#74a9ff',
  trying: '#f4b650',
  'trying-soft': '#43351a',
  pruned: '#ff837b',
  backtracked: '#98a4b8',
  solution: '#4fd49c',
  left: '#cba2ff',
  right: '#5ccfdf',
};

export const PALETTES = { light: LIGHT, dark: DARK };
export const COLOURS = Object.keys(LIGHT) as Colour[];

/** The font size that pictures are designed for. */
export const BASE_FONT_SIZE = 14;

/** How a picture looks, whatever it shows. */
export interface Look {
  colours: Palette;
  /** Enlarges labels and lines, for a projector. */
  scale: number;
  /** The number shown for the first row and column. */
  base: number;
}
