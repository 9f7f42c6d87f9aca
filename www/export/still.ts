// A drawing as an SVG or a PNG file.
import { WORDS } from '../locales/export.js';
import type { Language } from '../locales/languages.js';
import { CanvasSurface } from '../surface/canvas.js';
import type { Surface } from '../surface/surface.js';
import { SvgSurface } from '../surface/svg.js';
import { createCanvas, type Size } from './canvas.js';

const PNG_RATIO = 2;

export interface Drawing extends Size {
  /** What a screen reader says for it. */
  title: string;
  lang: Language;
  draw(surface: Surface): void;
}

export function encodeSvg({ width, height, title, lang, draw }: Drawing): Blob {
  const surface = new SvgSurface();
  draw(surface);
  return new Blob([surface.toFile(width, height, title, lang)], { type: 'image/svg+xml' });
}

export async function encodePng(drawing: Drawing): Promise<Blob> {
  const context = createCanvas(drawing, PNG_RATIO);
  drawing.draw(new CanvasSurface(context));
  const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  context.canvas.width = 0;
  if (!blob) throw new Error(WORDS[drawing.lang].noPng);
  return blob;
}
