// The panels of a stop. A tour has buttons of its own, so no stop takes the figure's controls.
import { PANELS, type Panel } from '../../options/schema.js';
import { withDetails } from '../watch/layout.js';

/** Each can be read on a projector. `tree` is for a stop that names no panels. */
export const LAYOUTS = {
  tree: 'board tree narration',
  code: 'board code narration',
  counters: 'board tree stats',
  board: 'board',
};
export type Layout = keyof typeof LAYOUTS;

function withoutControls(panels: readonly Panel[]): string {
  return PANELS.filter((panel) => panel !== 'controls' && panels.includes(panel)).join(' ');
}

export function layoutOf(panels: readonly Panel[]): Layout | undefined {
  const layouts = Object.keys(LAYOUTS) as Layout[];
  return layouts.find((layout) => LAYOUTS[layout] === withoutControls(panels));
}

/** All that "Show code" adds would leave a projector four lines of code. */
export function panelsForStop(onShow: readonly Panel[]): string {
  const hasAllDetails = withDetails(onShow, true).split(' ').length === onShow.length;
  return hasAllDetails ? LAYOUTS.code : withoutControls(onShow) || LAYOUTS.tree;
}
