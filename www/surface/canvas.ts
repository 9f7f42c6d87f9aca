import {
  BASELINE_DROP,
  type Box,
  MONO,
  type Paint,
  type Point,
  SANS,
  type Surface,
  type TextStyle,
} from './surface.js';

const paths = new Map<string, Path2D>();

export class CanvasSurface implements Surface {
  readonly #context: CanvasRenderingContext2D;
  /** Setting a font is slow even when it does not change. */
  #font = '';

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
    context.lineCap = context.lineJoin = 'round';
  }

  rect({ x, y, width, height }: Box, paint: Paint, radius = 0): void {
    this.#context.beginPath();
    if (radius > 0) this.#context.roundRect(x, y, width, height, radius);
    else this.#context.rect(x, y, width, height);
    this.#paint(paint);
  }

  circle({ x, y }: Point, radius: number, paint: Paint): void {
    this.#context.beginPath();
    this.#context.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI);
    this.#paint(paint);
  }

  line(points: readonly Point[], paint: Paint): void {
    this.#context.beginPath();
    for (const { x, y } of points) this.#context.lineTo(x, y);
    if (paint.fill) this.#context.closePath();
    this.#paint(paint);
  }

  shape(data: string, { x, y }: Point, size: number, paint: Paint): void {
    const path = paths.get(data) ?? new Path2D(data);
    paths.set(data, path);
    this.#context.save();
    this.#context.transform(size / 100, 0, 0, size / 100, x, y);
    this.#paint(paint, path);
    this.#context.restore();
  }

  text(text: string, { x, y }: Point, style: TextStyle): void {
    const context = this.#context;
    // Half-pixel sizes keep a zooming picture within the browser's glyph cache.
    const size = Math.round(style.size * 2) / 2;
    const font = `${style.bold ? 600 : 400} ${size}px ${style.mono ? MONO : SANS}`;
    if (font !== this.#font) context.font = this.#font = font;
    context.globalAlpha = style.alpha ?? 1;
    context.fillStyle = style.fill;
    context.textAlign = style.align ?? 'center';
    context.fillText(text, x, y + size * BASELINE_DROP);
  }

  #paint({ fill, stroke, width = 1, dash, alpha = 1 }: Paint, path?: Path2D): void {
    const context = this.#context;
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      path ? context.fill(path) : context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      if (dash) context.setLineDash([dash]);
      path ? context.stroke(path) : context.stroke();
      if (dash) context.setLineDash([]);
    }
  }
}
