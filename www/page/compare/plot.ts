// A line plot on a log scale. Positions are percentages, so that at any width the text and the
// markers keep their size.
import { nothing, type SVGTemplateResult, svg } from 'lit/html.js';
import type { Amount } from '../../analysis/wasm.js';
import { range } from '../../util/range.js';

export interface Curve {
  /** A CSS class. */
  kind: string;
  /** One for each x. A missing or zero value leaves a gap. */
  values: (Amount | undefined)[];
  /** SVG path data, drawn at each value. */
  marker?: string;
  /** Written where the curve ends. */
  label?: SVGTemplateResult;
}

export interface Plot {
  xs: readonly number[];
  /** The largest value that there will be. The axis stands still while values come in. */
  ceiling: number;
  curves: Curve[];
  /** An x to point out. */
  current?: number;
}

const MOST_GRID_LINES = 8;
const MOST_X_LABELS = 11;
/** Beyond this many points, markers of full size would touch on a phone. */
const ROOMY_POINTS = 21;

const percent = (share: number) => `${(100 * share).toFixed(2)}%`;

export function raised(base: string, power: string | number): SVGTemplateResult {
  return svg`${base}<tspan class="power" dy="-0.5em">${power}</tspan>`;
}

export function logPlot({ xs, ceiling, curves, current }: Plot): SVGTemplateResult {
  const decades = Math.max(Math.ceil(Math.log10(ceiling)), 1);
  const decadesPerLine = Math.ceil(decades / MOST_GRID_LINES);
  const xAt = (index: number) => percent(index / (xs.length - 1));
  const yAt = (value: number) => percent(1 - Math.log10(Math.max(value, 1)) / decades);

  const grid = range(Math.floor(decades / decadesPerLine) + 1).map((line) => {
    const power = line * decadesPerLine;
    const y = yAt(10 ** power);
    return svg`<line class="grid" x2="100%" y1=${y} y2=${y}/>
      <text class="y" x="-9" y=${y} dy="0.35em">${power < 3 ? 10 ** power : raised('10', power)}</text>`;
  });
  const labelEvery = [1, 2, 4].find((every) => xs.length / every <= MOST_X_LABELS) ?? 4;
  const ticks = xs.map((x, index) => {
    const at = xAt(index);
    return svg`${x === current ? svg`<line class="current" x1=${at} x2=${at} y2="100%"/>` : nothing}
      ${x % labelEvery ? nothing : svg`<text class="x" x=${at} y="100%" dy="1.6em">${x}</text>`}`;
  });

  const size = `scale(${xs.length > ROOMY_POINTS ? 0.75 : 1})`;
  const draw = ({ kind, values, marker, label }: Curve) => {
    const points = values.map((amount, index) =>
      amount?.value ? { x: xAt(index), y: yAt(amount.value), error: amount.error } : undefined,
    );
    const lines = points.map((to, index) => {
      const from = points[index - 1];
      return from && to ? svg`<line x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y}/>` : nothing;
    });
    const marks = points.map((point) =>
      point && marker
        ? svg`<svg x=${point.x} y=${point.y}><path class=${point.error ? 'hollow' : ''} d=${marker} transform=${size}/></svg>`
        : nothing,
    );
    const last = points.at(-1);
    const name =
      label && last ? svg`<text x="100%" dx="9" y=${last.y} dy="0.4em">${label}</text>` : nothing;
    return svg`<g class="curve ${kind}">${lines}${marks}${name}</g>`;
  };
  return svg`${grid}${ticks}${curves.map(draw)}`;
}
