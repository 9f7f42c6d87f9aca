// What each strategy spends on the way to the finish line.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { probeCount, type Totals } from '../../analysis/wasm.js';
import { unprunedNodes } from '../../engine/attacks.js';
import { maxN } from '../../engine/limits.js';
import type { Strategy } from '../../engine/types.js';
import { WORDS } from '../../locales/compare.js';
import { WORDS as PAGE_WORDS } from '../../locales/page.js';
import { strategyLabels } from '../../locales/strategies.js';
import { richText } from '../../panels/rich-text.js';
import { amountText, nodesOf, rounded } from './amounts.js';
import { marker } from './markers.js';
import type { Model } from './model.js';

export function workTable(model: Model): TemplateResult {
  const { page, settings, figures } = model;
  const { n, strategies, until } = settings;
  const { table: words, same } = WORDS[page.lang];
  const isEstimated = strategies.some((name) => figures.totals(name, n, until)?.tries.error);
  return html`<section class="card work">
    <h2 id="work-title">${words.titles[until]}</h2>
    <table aria-labelledby="work-title">
      <thead><tr>
        <th scope="col">${PAGE_WORDS[page.lang].strategy}</th>
        ${[words.tries, words.placements, words.nodes, words.share].map((title) => html`<th scope="col" class="figure">${title}</th>`)}
        <th scope="col" class="cost">${words.cost}</th>
      </tr></thead>
      <tbody>${strategies.map((strategy) => row(model, strategy))}</tbody>
    </table>
    <p class="same">${richText(same)}</p>
    <p class="note">${words.fullTree(n, page.voice.number(unprunedNodes(n, n)))}
      ${isEstimated ? estimateNote(model) : nothing}</p>
  </section>`;
}

export function estimateNote({ page }: Model): string {
  return WORDS[page.lang].estimate(page.voice.number(probeCount()));
}

function row(model: Model, strategy: Strategy): TemplateResult {
  const { page, settings, figures } = model;
  const { n, until } = settings;
  const words = WORDS[page.lang];
  const totals = figures.totals(strategy, n, until);
  const isOutOfReach = until !== 'end' && n > maxN(strategy);
  const cells = totals
    ? figureCells(model, totals)
    : html`<td class="missing" colspan="4">${isOutOfReach ? words.tooLarge(maxN(strategy)) : words.table.working}</td>`;
  return html`<tr>
    <th scope="row">${marker(strategy)}${strategyLabels(page.lang)[strategy]}</th>
    ${cells}
    <td class="cost" data-label=${words.table.cost}>${costOf(model, strategy, totals)}</td>
  </tr>`;
}

function figureCells({ page, settings: { n } }: Model, totals: Totals): TemplateResult[] {
  const words = WORDS[page.lang].table;
  const nodes = nodesOf(totals);
  const percent = (100 * nodes.value) / unprunedNodes(n, n);
  const cells = [
    [words.tries, amountText(totals.tries, page)],
    [words.placements, amountText(totals.placements, page)],
    [words.nodes, amountText(nodes, page)],
    [words.share, `${nodes.error ? '≈' : ''}${rounded(percent, 2, page)}%`],
  ];
  return cells.map(([label, text]) => html`<td class="figure" data-label=${label}>${text}</td>`);
}

function costOf({ page, settings: { n } }: Model, strategy: Strategy, totals?: Totals): string {
  const { costs } = WORDS[page.lang];
  if (strategy === 'brute') return costs.brute((n * (n - 1)) / 2);
  if (strategy !== 'promising') return costs[strategy];
  if (!totals) return costs.promising('…');
  return costs.promising(rounded(totals.comparisons.value / totals.tries.value, 2, page));
}
