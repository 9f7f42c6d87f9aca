import type { Point, Surface, TextStyle } from '../surface/surface.js';
import { widthOf } from './canvas.js';

export const SMALLEST_TEXT = 11;

export interface Span {
  text: string;
  style: TextStyle;
}

/** A word, or the part of one that has a style of its own. */
export interface Word extends Span {
  x: number;
  line: number;
}

/** Breaks lines at spaces, in Korean too, and elsewhere only in what is longer than a line. */
export function wrap(spans: readonly Span[], width: number, indent = 0): Word[] {
  const words: Word[] = [];
  let [x, line] = [0, 0];
  let unbroken: Word[] = [];
  for (const span of spans) {
    for (const text of span.text.match(/ |[^ ]{1,16}/gu) ?? []) {
      const style = { ...span.style, align: 'left', width: widthOf(text, span.style) } as const;
      const word = { text, style, x, line };
      x += style.width;
      if (text === ' ') {
        unbroken = [];
        continue;
      }
      words.push(word);
      unbroken.push(word);
      if (x <= width) continue;
      if (x - (unbroken[0] ?? word).x > width - indent) unbroken = [word];
      const shift = (unbroken[0] ?? word).x - indent;
      x -= shift;
      line++;
      for (const part of unbroken) Object.assign(part, { x: part.x - shift, line });
    }
  }
  return words;
}

export function lineCount(words: readonly Word[]): number {
  return (words.at(-1)?.line ?? 0) + 1;
}

export function drawWords(surface: Surface, words: readonly Word[], at: Point, lineHeight: number) {
  for (const { text, style, x, line } of words)
    surface.text(text, { x: Math.round(at.x + x), y: at.y + (line + 0.5) * lineHeight }, style);
}

/**
 * On screen a label may be tiny, because pointing and zooming explain it. In a picture it grows
 * to the smallest legible size, or is left out if it would then outgrow its place.
 */
export function withLegibleText(surface: Surface): Surface {
  return {
    rect: surface.rect.bind(surface),
    circle: surface.circle.bind(surface),
    line: surface.line.bind(surface),
    segments: surface.segments.bind(surface),
    shape: surface.shape.bind(surface),
    text(text, at, style) {
      if (style.size >= (text.length > 1 ? 8.5 : 7))
        surface.text(text, at, { ...style, size: Math.max(style.size, SMALLEST_TEXT) });
    },
  };
}
