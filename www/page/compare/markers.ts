import { html, type TemplateResult } from 'lit/html.js';
import { haveSameTree } from '../../analysis/wasm.js';
import { STRATEGIES } from '../../engine/limits.js';
import type { Strategy } from '../../engine/types.js';

/** Shapes tell the trees apart without colour. race.css has a colour for each. */
const SHAPES = [
  'M-3.2-3.2h6.4v6.4h-6.4Z',
  'M-3.6 0a3.6 3.6 0 1 1 7.2 0a3.6 3.6 0 1 1-7.2 0',
  'M0-4L4 3H-4Z',
  'M0-4.4L3.4 0L0 4.4L-3.4 0Z',
  'M0 4L4-3H-4Z',
  'M-1.4-4h2.8v2.6H4v2.8H1.4V4h-2.8V1.4H-4v-2.8h2.6Z',
];

/** The strategies in groups that search the same tree. */
export function groupByTree(strategies: readonly Strategy[]): [Strategy, ...Strategy[]][] {
  const groups: [Strategy, ...Strategy[]][] = [];
  for (const strategy of strategies) {
    const group = groups.find(([first]) => haveSameTree(first, strategy));
    if (group) group.push(strategy);
    else groups.push([strategy]);
  }
  return groups;
}

let trees: Strategy[][] | undefined;

/** SVG path data and a CSS class, by the place of the strategy's tree among all trees. */
export function markerOf(strategy: Strategy): { shape: string; ink: string } {
  trees ??= groupByTree(STRATEGIES);
  const index = trees.findIndex((group) => group.includes(strategy)) % SHAPES.length;
  return { shape: SHAPES[index] ?? '', ink: `ink-${index}` };
}

export function marker(strategy: Strategy): TemplateResult {
  const { shape, ink } = markerOf(strategy);
  return html`<svg class="marker ${ink}" viewBox="-6 -6 12 12" aria-hidden="true"><path d=${shape}/></svg>`;
}
