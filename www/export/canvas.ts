import { WORDS } from '../locales/export.js';
import type { Language } from '../locales/languages.js';
import { fontOf } from '../surface/canvas.js';
import { MAX_PIXELS } from '../surface/screen.js';
import type { TextStyle } from '../surface/surface.js';

export interface Size {
  width: number;
  height: number;
}

const MAX_SIDE = 16_000;

/** A canvas of its own, with `ratio` pixels to a unit if browsers allow one so large. */
export function createCanvas({ width, height }: Size, ratio = 1): CanvasRenderingContext2D {
  const allowed = Math.min(ratio, Math.sqrt(MAX_PIXELS / (width * height)), MAX_SIDE / height);
  const canvas = document.createElement('canvas');
  canvas.width = width * allowed;
  canvas.height = height * allowed;
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser has no room for a canvas.');
  context.scale(allowed, allowed);
  return context;
}

export function pixelsOf(context: CanvasRenderingContext2D): Uint32Array {
  const { width, height } = context.canvas;
  return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
}

/**
 * Throws where the browser hides a canvas from its own page, as Firefox does with
 * `privacy.resistFingerprinting`. Milder protections only add noise that nobody sees.
 */
export function checkPixelsReadable(lang: Language): void {
  const context = createCanvas({ width: 4, height: 4 });
  context.fillStyle = '#505050';
  context.fillRect(0, 0, 4, 4);
  if (pixelsOf(context).some((pixel) => Math.abs((pixel & 255) - 0x50) >= 8))
    throw new Error(WORDS[lang].unreadable);
}

let measuringContext: CanvasRenderingContext2D | undefined;

export function widthOf(text: string, style: TextStyle): number {
  measuringContext ??= createCanvas({ width: 1, height: 1 });
  measuringContext.font = fontOf(style);
  return measuringContext.measureText(text).width;
}
