/** A usual column of a blog, and wide enough for the board to stand beside the tree. */
export const FRAME_WIDTH = 720;
/** What embed.html leaves around its figure, both sides together. */
const PADDING = 8;

/** Measures a figure, which has its full height as soon as it is in the document. */
export function frameHeight(attributes: [name: string, value: string][]): number {
  const probe = document.createElement('n-queens');
  for (const [name, value] of attributes) probe.setAttribute(name, value);
  Object.assign(probe.style, {
    position: 'fixed',
    width: `${FRAME_WIDTH - PADDING}px`,
    maxWidth: 'none',
  });
  document.body.append(probe);
  const height = probe.offsetHeight;
  probe.remove();
  return height + PADDING;
}
