import type { Options } from '../options/schema.js';
import type { Action } from '../panels/model.js';
import type { Moment } from '../trace/moment.js';

/** What the full page needs of a figure beyond its public members. It is no public interface. */
export interface FigureHandle {
  /** The options in force: each as last given well, or its default. */
  readonly options: Options;
  /** Undefined until the figure is ready. */
  readonly moment: Moment | undefined;
  /** Its first position is still being sought, or turned out not to exist. */
  readonly isUnsettled: boolean;
  /** Does what the figure's own button or key does. */
  act(action: Action): void;
  /** While there is a listener, moving forward stops at each try whose verdict is open. */
  stopAtTries(listener: ((wasPlaying: boolean) => void) | undefined): void;
  /** Plays after a wait, in milliseconds. */
  playAfter(delay: number): void;
}
