import { escapeMarkup } from '../util/markup.js';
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

type Attributes = Record<string, string | number | undefined>;

const ANCHORS = { left: 'start', center: 'middle', right: 'end' };

const round = (value: number) => Number(value.toFixed(3));

/** Someone's program may hold control characters, which XML cannot. */
const xmlText = (text: string) => escapeMarkup(text).replace(/[\p{Cc}\ufffe\uffff]/gu, ' ');

function tag(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined
      ? ''
      : ` ${key}="${typeof value === 'number' ? round(value) : escapeMarkup(value)}"`,
  );
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

/** Plain shapes with presentation attributes, which slide and drawing programs all read. */
export class SvgSurface implements Surface {
  readonly #tags: string[] = [];

  rect({ x, y, width, height }: Box, paint: Paint, radius = 0): void {
    this.#add('rect', { x, y, width, height, rx: radius || undefined }, paint);
  }

  circle({ x, y }: Point, radius: number, paint: Paint): void {
    this.#add('circle', { cx: x, cy: y, r: Math.max(radius, 0) }, paint);
  }

  line(points: readonly Point[], paint: Paint): void {
    const list = points.map(({ x, y }) => `${round(x)},${round(y)}`).join(' ');
    this.#add(paint.fill ? 'polygon' : 'polyline', { points: list }, paint);
  }

  segments(ends: readonly number[], paint: Paint): void {
    const d = ends
      .map((value, index) => `${['M', ' ', 'L', ' '][index % 4]}${round(value)}`)
      .join('');
    if (d) this.#add('path', { d }, paint);
  }

  shape(d: string, { x, y }: Point, size: number, paint: Paint): void {
    const transform = `translate(${round(x)} ${round(y)}) scale(${round(size / 100)})`;
    this.#add('path', { d, transform }, paint);
  }

  text(text: string, { x, y }: Point, style: TextStyle): void {
    const attributes = {
      x,
      y: y + style.size * BASELINE_DROP,
      fill: style.fill,
      opacity: style.alpha === 1 ? undefined : style.alpha,
      'font-size': style.size,
      'font-weight': style.bold ? 600 : undefined,
      'font-family': style.mono ? MONO : undefined,
      textLength: style.width,
      lengthAdjust: style.width && 'spacingAndGlyphs',
      'text-anchor': ANCHORS[style.align ?? 'center'],
    };
    this.#tags.push(tag('text', attributes, xmlText(text)));
  }

  /** All that was drawn, as a file. `title` is what a screen reader says for it. */
  toFile(width: number, height: number, title: string, lang: string): string {
    const attributes = {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: 'img',
      'xml:lang': lang,
      'font-family': SANS,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    };
    return tag('svg', attributes, [tag('title', {}, xmlText(title)), ...this.#tags].join('\n'));
  }

  #add(name: string, geometry: Attributes, { fill, stroke, width, dash, alpha }: Paint): void {
    this.#tags.push(
      tag(name, {
        ...geometry,
        fill: fill ?? 'none',
        stroke,
        'stroke-width': width,
        'stroke-dasharray': dash,
        opacity: alpha === 1 ? undefined : alpha,
      }),
    );
  }
}
