import { CanvasSurface } from './canvas.js';
import type { Box, Point, Surface } from './surface.js';

/** iOS leaves a larger canvas blank. */
export const MAX_PIXELS = 16_000_000;
/** Paper is finer than most screens. */
const PAPER_RATIO = 2;

const painted = new WeakMap<HTMLCanvasElement, string>();

/**
 * Clears a canvas and matches its pixels to the screen's. Undefined while it has no size, or if it
 * was last painted from the same `inputs`, which are all that the picture depends on.
 */
export function prepareCanvas(
  canvas: HTMLCanvasElement,
  inputs?: unknown[],
): { surface: Surface; box: Box } | undefined {
  const { clientWidth: width, clientHeight: height } = canvas;
  const context = canvas.getContext('2d');
  if (!width || !height || !context) return undefined;
  // A slide deck scales with a transform, which only the bounding box shows.
  const wanted = canvas.closest('[data-printing]')
    ? PAPER_RATIO
    : (devicePixelRatio * canvas.getBoundingClientRect().width) / width;
  const ratio = Math.min(wanted, Math.sqrt(MAX_PIXELS / (width * height)));
  const [pixelsWide, pixelsHigh] = [Math.round(width * ratio), Math.round(height * ratio)];
  const picture = JSON.stringify([width, height, inputs]);
  if (inputs && picture === painted.get(canvas) && canvas.width === pixelsWide) return undefined;
  painted.set(canvas, picture);
  if (canvas.width !== pixelsWide) canvas.width = pixelsWide;
  if (canvas.height !== pixelsHigh) canvas.height = pixelsHigh;
  context.setTransform(pixelsWide / width, 0, 0, pixelsHigh / height, 0, 0);
  context.clearRect(0, 0, width, height);
  return { surface: new CanvasSurface(context), box: { x: 0, y: 0, width, height } };
}

/** Gives the canvases' memory back at once, without waiting for the garbage collector. */
export function freeCanvases(root: ParentNode): void {
  for (const canvas of root.querySelectorAll('canvas')) if (canvas.width) canvas.width = 0;
}

/** Where a pointer is in an element's own CSS pixels, however the element is scaled. */
export function pointIn(element: Element, event: MouseEvent): Point {
  const { left, top, width } = element.getBoundingClientRect();
  const scale = element.clientWidth / width;
  return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
}
