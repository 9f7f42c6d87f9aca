// The two plots, each with its legend and the same figures as a table.
import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import type { Amount } from '../../analysis/wasm.js';
import { unprunedNodes } from '../../engine/attacks.js';
import { plainPuzzle } from '../../engine/puzzle.js';
import type { Strategy } from '../../engine/types.js';
import { WORDS } from '../../locales/compare.js';
import { strategyLabels } from '../../locales/strategies.js';
import { range } from '../../util/range.js';
import { amountText, nodesOf } from './amounts.js';
import { groupByTree, marker, markerOf } from './markers.js';
import type { Model } from './model.js';
import { type Curve, logPlot, type Plot, raised } from './plot.js';
import { estimateNote } from './table.js';

const SHORTEST_GROWTH = 16;

interface Series extends Curve {
  name: unknown;
  strategy?: Strategy;
}

interface Chart extends Plot {
  id: string;
  title: string;
  axis: string;
  note: string;
  curves: Series[];
}

/** The board sizes along the growth plot. */
export function growthSizes(n: number): number[] {
  return range(Math.max(n, SHORTEST_GROWTH)).map((index) => index + 1);
}

export function depthChart(model: Model): TemplateResult {
  const { page, settings, measurements } = model;
  const { n } = settings;
  const words = WORDS[page.lang].plots;
  const xs = range(n + 1);
  const curves = seriesOf(model, (name) =>
    xs.map((depth) => measurements.profile(settings, name)?.nodes[depth]),
  );
  const ceiling = Math.max(
    1,
    ...curves.flatMap(({ values }) => values.map((amount) => amount?.value ?? 0)),
  );
  const [title, axis, note] = [words.depth(n), words.depthAxis, words.depthNote];
  return chart(model, { id: 'depth', title, axis, note, xs, ceiling, curves });
}

export function growthChart(model: Model): TemplateResult {
  const { page, settings, measurements } = model;
  const words = WORDS[page.lang].plots;
  const xs = growthSizes(settings.n);
  const factorial = (n: number) => range(n).reduce((product, index) => product * (index + 1), 1);
  const power = (n: number) => range(n).reduce((product) => product * n, 1);
  const along = (formula: (n: number) => number) => xs.map((n) => ({ value: formula(n) }));
  const nodes = (name: Strategy, n: number) => {
    const profile = measurements.profile(plainPuzzle(n), name);
    return profile && nodesOf(profile);
  };
  return chart(model, {
    id: 'growth',
    title: words.growth,
    axis: words.growthAxis,
    note: words.growthNote,
    xs,
    ceiling: unprunedNodes(xs.length, xs.length),
    current: settings.n,
    curves: [
      { kind: 'powers', name: html`N<sup>N</sup>`, label: raised('N', 'N'), values: along(power) },
      { kind: 'factorials', name: 'N!', label: svg`N!`, values: along(factorial) },
      ...seriesOf(model, (name) => xs.map((n) => nodes(name, n))),
    ],
  });
}

/** Strategies that visit the same nodes share one curve, which has all their names. */
function seriesOf(
  { page, settings: { strategies } }: Model,
  valuesOf: (strategy: Strategy) => Curve['values'],
): Series[] {
  const names = strategyLabels(page.lang);
  return groupByTree(strategies).map((group) => {
    const [strategy] = group;
    const { shape, ink } = markerOf(strategy);
    const name = group.map((other) => names[other]).join(' = ');
    return {
      strategy,
      kind: `${strategy} ${ink}`,
      name,
      marker: shape,
      values: valuesOf(strategy),
    };
  });
}

function chart(model: Model, chart: Chart): TemplateResult {
  const { page } = model;
  const words = WORDS[page.lang];
  const { id, title, axis, note, xs, curves } = chart;
  const isEstimated = curves.some(({ values }) => values.some((amount) => amount?.error));
  const legend = curves.map(({ strategy, name }) =>
    strategy ? html`<li>${marker(strategy)}${name}</li>` : nothing,
  );
  const cell = (amount: Amount | undefined) => {
    if (!amount) return words.table.working;
    const isUnreached = amount.value === 0 && amount.error !== undefined;
    return isUnreached ? words.plots.unreached : amountText(amount, page);
  };
  const row = (x: number, index: number) =>
    html`<tr><th scope="row">${x}</th>${curves.map(({ values }) => html`<td>${cell(values[index])}</td>`)}</tr>`;
  return html`<section class="card chart ${id}">
    <h2 id="${id}-title">${title}</h2>
    <ul class="legend">${legend}</ul>
    <div class="plot"><svg role="img" aria-labelledby="${id}-title">${logPlot(chart)}</svg></div>
    <p class="axis"><span>${axis}</span><span>${isEstimated ? words.plots.estimated : nothing}</span></p>
    <p class="note">${note}</p>
    <details>
      <summary>${words.plots.asTable}</summary>
      <div class="scroller" role="group" tabindex="0" aria-labelledby="${id}-title"><table>
        <thead><tr><th scope="col">${axis}</th>${curves.map(({ name }) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${xs.map(row)}</tbody>
      </table></div>
      ${isEstimated ? html`<p class="note">${estimateNote(model)}</p>` : nothing}
    </details>
  </section>`;
}
