import { GIFEncoder } from 'gifenc/src/index.js';
import { FASTEST_VIVID_SPEED } from '../draw/motion.js';
import type { Palette } from '../draw/theme.js';
import { CanvasSurface } from '../surface/canvas.js';
import { clamp } from '../util/numbers.js';
import { createCanvas, pixelsOf } from './canvas.js';
import { GifPalette, UNCHANGED } from './gif-palette.js';
import type { Picture } from './picture.js';
import { type Shot, yieldToPage } from './shots.js';
import type { ExportOptions } from './types.js';

const FIRST_FRAME_MS = 1000;
const SOLUTION_MS = 1200;
const LAST_FRAME_MS = 2500;
/** Smaller pictures get extra pixels, to stay sharp on a phone or a projector. */
const COMFORTABLE_PIXELS = 1_000_000;
const KEEP_PREVIOUS_FRAME = 1;

/** A looping GIF. Each frame holds only the pixels that changed. */
export async function encodeGif(
  picture: Picture,
  shots: readonly Shot[],
  colours: Palette,
  speed: number,
  { signal, onProgress }: ExportOptions,
): Promise<Blob> {
  const ratio = clamp(Math.sqrt(COMFORTABLE_PIXELS / (picture.width * picture.height)), 1, 2);
  // Halves keep the edges of squares on or near whole pixels.
  const context = createCanvas(picture, Math.floor(ratio * 2) / 2);
  const { canvas } = context;
  const surface = new CanvasSurface(context);
  const palette = new GifPalette(colours);
  const encoder = GIFEncoder();
  // A GIF cannot ask for reduced motion or be paused, so it never runs fast enough to flash.
  const unitMs = Math.ceil(100 / Math.min(speed, FASTEST_VIVID_SPEED)) * 10;
  let previous: Uint32Array | undefined;
  try {
    for (const [index, shot] of shots.entries()) {
      // A host page may make the surface transparent, which a GIF's frames cannot be.
      for (const fill of ['#fff', colours.background])
        surface.rect({ x: 0, y: 0, ...picture }, { fill });
      picture.draw(surface, shot);
      const pixels = pixelsOf(context);
      await yieldToPage(signal);
      const delay = Math.max(
        unitMs,
        index === 0 ? FIRST_FRAME_MS : 0,
        shot.moment.event.type === 'solution' ? SOLUTION_MS : 0,
        index === shots.length - 1 ? LAST_FRAME_MS : 0,
      );
      encoder.writeFrame(changesOf(pixels, previous, palette), canvas.width, canvas.height, {
        palette: previous ? undefined : palette.table,
        delay,
        transparent: Boolean(previous),
        transparentIndex: UNCHANGED,
        dispose: KEEP_PREVIOUS_FRAME,
      });
      previous = pixels;
      if (index < shots.length - 1) onProgress?.((index + 1) / shots.length);
      await yieldToPage(signal);
    }
  } finally {
    canvas.width = 0;
  }
  encoder.finish();
  return new Blob([encoder.bytesView()], { type: 'image/gif' });
}

function changesOf(
  pixels: Uint32Array,
  previous: Uint32Array | undefined,
  palette: GifPalette,
): Uint8Array {
  const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] ?? 0;
    if (pixel !== previous?.[at]) indices[at] = palette.indexOf(pixel);
  }
  return indices;
}
