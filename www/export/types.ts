export type ExportFormat = 'svg' | 'png' | 'gif';

export interface ExportOptions {
  /** The default is whichever of the two the figure shows, or else the board. */
  panel?: 'board' | 'tree' | 'both';
  signal?: AbortSignal;
  /** Gets a fraction from 0 to 1. */
  onProgress?: (fraction: number) => void;
}
