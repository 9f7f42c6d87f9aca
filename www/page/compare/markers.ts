import { html, type TemplateResult } from 'lit/html.js';
import type { Strategy } from '../../engine/types.js';

const CIRCLE = 'M-3.6 0a3.6 3.6 0 1 1 7.2 0a3.6 3.6 0 1 1-7.2 0';

/** Shapes tell the strategies apart without colour. Two share one, as they share a tree. */
export const MARKERS: Record<Strategy, string> = {
  brute: 'M-3.2-3.2h6.4v6.4h-6.4Z',
  promising: CIRCLE,
  arrays: CIRCLE,
  bitmask: 'M0-4L4 3H-4Z',
  forward: 'M0-4.4L3.4 0L0 4.4L-3.4 0Z',
};

export function marker(strategy: Strategy): TemplateResult {
  return html`<svg class="marker ${strategy}" viewBox="-6 -6 12 12" aria-hidden="true"><path d=${MARKERS[strategy]}/></svg>`;
}
