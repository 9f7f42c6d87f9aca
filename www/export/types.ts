import type { Unit } from '../engine/types.js';

export type ExportFormat = 'svg' | 'png' | 'gif';

export interface ExportOptions {
  /** Any of `board tree code narration`, spelt as in the attribute. The default is the figure's. */
  panels?: string;
  /** A short form of `panels`. A GIF adds the narration to it. */
  panel?: 'board' | 'tree' | 'both';
  /** The width in CSS pixels that the picture is laid out for: 680, or 960 for a slide. */
  width?: number;
  /** A slide is 16:9. A picture for a post, the default, is as high as it needs to be. */
  shape?: 'post' | 'slide';
  /** As on screen, the default; with nothing folded; or only from one node down. */
  tree?: 'shown' | 'whole' | `node:${string}`;
  /** What one frame of a GIF moves on by. The default is the figure's. */
  unit?: Unit;
  signal?: AbortSignal;
  /** Gets a fraction from 0 to 1. */
  onProgress?: (fraction: number) => void;
}
