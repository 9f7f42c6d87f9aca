import { PANELS, type Panel } from '../../options/schema.js';

/** What "Show code" adds to the board, the tree and the sentence. */
const DETAILS: Panel[] = ['code', 'stack', 'stats', 'solutions'];
const PLAIN: Panel[] = ['board', 'tree', 'narration', 'controls'];

/** The `panels` attribute for these panels, with the details added or taken away. */
export function withDetails(panels: readonly Panel[], isShown: boolean): string {
  const chosen = PANELS.filter((panel) =>
    DETAILS.includes(panel) ? isShown : panels.includes(panel),
  );
  // The code may have stood in the tree's place, as at a tour's stop.
  const hasPicture = isShown || chosen.includes('tree');
  return (hasPicture ? chosen : PLAIN).join(' ');
}

/** For a link without `panels`. One that names a language for the code wants to see it. */
export function defaultPanels(namesCode: boolean): string {
  return withDetails(PLAIN, namesCode);
}
