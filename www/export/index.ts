import type { Look } from '../draw/theme.js';
import { checkChoice } from '../input/bad-value.js';
import { plainText, voiceOf } from '../locales/voice.js';
import type { Options } from '../options/schema.js';
import { CanvasSurface } from '../surface/canvas.js';
import { SvgSurface } from '../surface/svg.js';
import type { Trace } from '../trace/trace.js';
import { createCanvas } from './canvas.js';
import { encodeGif } from './gif.js';
import { arrange, type Picture } from './picture.js';
import { type Shot, shoot, shootRange } from './shots.js';
import type { ExportFormat, ExportOptions } from './types.js';

export const FORMATS = ['svg', 'png', 'gif'] as const;
const SUBJECTS = ['board', 'tree', 'both'] as const;
export type Subject = (typeof SUBJECTS)[number];
const PNG_RATIO = 2;

/** A figure as it is on screen. */
export interface Source {
  options: Options;
  look: Look;
  trace: Trace;
}

/** Works on a copy of the trace, so the figure may go on playing. */
export async function exportFigure(
  format: ExportFormat,
  request: ExportOptions,
  { options, look, trace }: Source,
): Promise<Blob> {
  const isGif = checkChoice('format', format, FORMATS) === 'gif';
  const subject = checkChoice('panel', request.panel ?? shownSubject(options), SUBJECTS);
  const { signal, onProgress } = request;
  const hasTree = subject !== 'board';
  const copy = trace.copy();
  let shots: Shot[];
  try {
    onProgress?.(0);
    shots = await (isGif
      ? shootRange(copy, options, hasTree, signal)
      : shoot(copy, hasTree, signal));
  } finally {
    copy.dispose();
  }

  const picture = arrange(shots, {
    // A projector's large type is the screen's business: a picture is scaled as a whole.
    look: { ...look, scale: 1 },
    voice: voiceOf(options),
    hasBoard: subject !== 'tree',
    hasCaption: isGif,
  });
  const blob = await (isGif
    ? encodeGif(picture, shots, look.colours, options.speed, request)
    : { svg: encodeSvg, png: encodePng }[format as 'svg' | 'png'](
        picture,
        shots[0] as Shot,
        options,
      ));
  signal?.throwIfAborted();
  onProgress?.(1);
  return blob;
}

export function shownSubject({ panels }: Options): Subject {
  if (!panels.includes('tree')) return 'board';
  return panels.includes('board') ? 'both' : 'tree';
}

function encodeSvg(picture: Picture, shot: Shot, options: Options): Blob {
  const surface = new SvgSurface();
  picture.draw(surface, shot);
  const voice = voiceOf(options);
  const title = `${voice.words.figure}: ${plainText(shot.moment.sentence(voice))}`;
  const file = surface.toFile(picture.width, picture.height, title, options.lang);
  return new Blob([file], { type: 'image/svg+xml' });
}

async function encodePng(picture: Picture, shot: Shot): Promise<Blob> {
  const context = createCanvas(picture, PNG_RATIO);
  picture.draw(new CanvasSurface(context), shot);
  const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  context.canvas.width = 0;
  if (!blob) throw new Error('The browser could not make the PNG.');
  return blob;
}
