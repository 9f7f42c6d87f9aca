export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Paint {
  fill?: string;
  stroke?: string;
  /** Of the stroke. Its ends and corners are round. */
  width?: number;
  /** The length of both dashes and gaps. */
  dash?: number;
  alpha?: number;
}

export interface TextStyle {
  fill: string;
  size: number;
  bold?: boolean;
  mono?: boolean;
  /** The default is `center`. Text is always centred vertically. */
  align?: 'left' | 'center' | 'right';
  /** As measured. An SVG keeps it in other fonts, so that words placed one by one do not collide. */
  width?: number;
  alpha?: number;
}

/** What pictures are drawn on: the screen, or a file. */
export interface Surface {
  rect(box: Box, paint: Paint, radius?: number): void;
  circle(centre: Point, radius: number, paint: Paint): void;
  /** A polygon if the paint has a fill, else a line through the points. */
  line(points: readonly Point[], paint: Paint): void;
  /** Many separate lines, far cheaper than one by one. Each takes four numbers: x, y, x, y. */
  segments(ends: readonly number[], paint: Paint): void;
  /** SVG path data in a 100-unit box around the origin. Stroke widths are in those units. */
  shape(path: string, centre: Point, size: number, paint: Paint): void;
  text(text: string, at: Point, style: TextStyle): void;
}

export const SANS = 'system-ui, -apple-system, "Segoe UI", "Noto Sans KR", sans-serif';
export const MONO = 'ui-monospace, SFMono-Regular, Menlo, Consolas, monospace';

/** From the middle of digits down to their baseline, in font sizes. */
export const BASELINE_DROP = 0.36;
