import type { NQueensElement } from '../../element/api.js';
import type { OptionName } from '../../options/schema.js';
import type { Link } from '../view.js';

/** What a stop may hold. The language, theme and base stay the reader's. */
export const STOP_OPTIONS = [
  'n',
  'strategy',
  'pinned',
  'blocked',
  'marks',
  'at',
  'until',
  'unit',
  'speed',
  'predict',
  'panels',
  'code',
] as const satisfies OptionName[];

export interface Stop {
  caption: string;
  /** As attributes spell them. There is always an `at`. */
  options: Map<OptionName, string>;
}

/** It takes from `link` only what a stop may hold. */
export function stopOf(caption: string, link: Link): Stop {
  const options = new Map<OptionName, string>();
  for (const name of STOP_OPTIONS) {
    const value = link.get(name) ?? (name === 'at' ? 'start' : undefined);
    if (value !== undefined) options.set(name, value);
  }
  return { caption, options };
}

/** Gives the figure a stop's options as its own. `panels` stands in where the stop names none. */
export function applyOptions(figure: NQueensElement, options: Link, panels: string): void {
  for (const name of STOP_OPTIONS) {
    const value = options.get(name) ?? (name === 'panels' ? panels : undefined);
    if (value !== undefined) figure.setAttribute(name, value);
    else figure.removeAttribute(name);
  }
}
