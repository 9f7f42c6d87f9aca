/** A usual column of a blog, and wide enough for the board to stand beside the tree. */
export const FRAME_WIDTH = 720;
/** What embed.html leaves around its figure, both sides together. */
const PADDING = 8;
const WIDE_COLUMNS = [640, FRAME_WIDTH];
const NARROW_COLUMNS = [300, 360, 420, 500, 620];

export interface FrameHeights {
  wide: number;
  narrow: number;
}

/** Measures a figure, which has its full height as soon as it is in the document. */
export function frameHeights(attributes: [name: string, value: string][]): FrameHeights {
  const probe = document.createElement('n-queens');
  for (const [name, value] of attributes) probe.setAttribute(name, value);
  probe.style.position = 'fixed';
  document.body.append(probe);
  const heightIn = (column: number) => {
    probe.style.width = `${column - PADDING}px`;
    return Math.ceil(probe.getBoundingClientRect().height) + PADDING;
  };
  const [wide = 0, narrow = 0] = [WIDE_COLUMNS, NARROW_COLUMNS].map((columns) =>
    Math.max(...columns.map(heightIn)),
  );
  probe.remove();
  return { wide, narrow };
}
