import type { Position, SeekOptions, TraceState, Unit } from '../engine/types.js';
import type { ExportFormat, ExportOptions } from '../export/types.js';

export interface SolutionDetail {
  /** From 1. */
  index: number;
  /** For each row, its queen's column. */
  queens: number[];
}

export interface ErrorDetail {
  /** Null when the fault is not an option's: WebAssembly could not start. */
  option: string | null;
  message: string;
}

export interface NQueensEvents {
  statechange: Event;
  solution: CustomEvent<SolutionDetail>;
  error: CustomEvent<ErrorDetail>;
}

/** `<n-queens>`. Its options are attributes. */
export interface NQueensElement extends HTMLElement {
  /**
   * Resolves once `at` is shown, or has proved missing or out of reach. Asking for it starts a
   * figure that is still off screen.
   */
  readonly ready: Promise<void>;
  /** Null until the figure is ready. */
  readonly state: TraceState | null;
  readonly playing: boolean;
  play(): void;
  pause(): void;
  /** Pauses and moves by one unit, by default the figure's. False if it could not move. */
  step(unit?: Unit): boolean;
  back(unit?: Unit): boolean;
  seek(position: Position, options?: SeekOptions): Promise<void>;
  /** A picture of the present step, or a GIF from `at` to `until`. */
  exportAs(format: ExportFormat, options?: ExportOptions): Promise<Blob>;

  addEventListener<Name extends keyof NQueensEvents>(
    type: Name,
    listener: (this: NQueensElement, event: NQueensEvents[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Name extends keyof HTMLElementEventMap>(
    type: Name,
    listener: (this: NQueensElement, event: HTMLElementEventMap[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'n-queens': NQueensElement;
  }
}
