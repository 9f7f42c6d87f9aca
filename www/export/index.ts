import type { Look } from '../draw/theme.js';
import { UNITS } from '../engine/limits.js';
import { checkChoice } from '../input/bad-value.js';
import { WORDS } from '../locales/export.js';
import { plainText, voiceOf } from '../locales/voice.js';
import type { Options } from '../options/schema.js';
import { CanvasSurface } from '../surface/canvas.js';
import { SvgSurface } from '../surface/svg.js';
import type { Trace } from '../trace/trace.js';
import { canReadPixels, createCanvas } from './canvas.js';
import { encodeGif } from './gif.js';
import { arrange, type Picture } from './picture.js';
import { readRequest } from './request.js';
import { type Shot, shootRange, shootStill } from './shots.js';
import { keepLegible } from './text.js';
import type { ExportFormat, ExportOptions } from './types.js';

const PNG_RATIO = 2;

/** A figure as it is on screen. */
export interface Source {
  options: Options;
  look: Look;
  trace: Trace;
  /** The branches of the tree that the reader opened. */
  opened?: readonly number[][];
}

/** It never moves the trace, so the figure may go on playing. */
export async function exportFigure(
  format: ExportFormat,
  given: ExportOptions,
  { options, look, trace, opened = [] }: Source,
): Promise<Blob> {
  const request = readRequest(format, given, options);
  const { signal, onProgress } = given;
  const { panels } = request;
  if (format !== 'svg' && !canReadPixels()) throw new Error(WORDS[options.lang].unreadable);
  const hasTree = panels.includes('tree');
  const top = hasTree ? request.top : undefined;
  onProgress?.(0);
  const shoot = format === 'gif' ? shootRange : shootStill;
  const unit = checkChoice('unit', given.unit ?? options.unit, UNITS);
  const shots = await shoot(trace, { options: { ...options, unit }, hasTree, top, opened, signal });

  const picture = arrange({
    ...request,
    shots,
    // A projector's large type is the screen's business: a picture is scaled as a whole.
    look: { ...look, scale: 1 },
    voice: voiceOf({ ...options, panels }),
    followsSearch: !top && !opened.length,
  });
  const blob = await (format === 'gif'
    ? encodeGif(picture, shots, look.colours, options.speed, given)
    : { svg: encodeSvg, png: encodePng }[format](picture, shots[0] as Shot, options));
  signal?.throwIfAborted();
  onProgress?.(1);
  return blob;
}

function encodeSvg(picture: Picture, shot: Shot, options: Options): Blob {
  const surface = keepLegible(new SvgSurface());
  picture.draw(surface, shot);
  const voice = voiceOf(options);
  const title = `${voice.words.figure}: ${plainText(shot.moment.sentence(voice))}`;
  const file = surface.toFile(picture.width, picture.height, title, options.lang);
  return new Blob([file], { type: 'image/svg+xml' });
}

async function encodePng(picture: Picture, shot: Shot): Promise<Blob> {
  const context = createCanvas(picture, PNG_RATIO);
  picture.draw(keepLegible(new CanvasSurface(context)), shot);
  const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  context.canvas.width = 0;
  if (!blob) throw new Error('The browser could not make the PNG.');
  return blob;
}
