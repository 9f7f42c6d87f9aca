// What Share keeps from one opening to the next, until the page is left.
import type { ExportOptions } from '../../export/types.js';
import { OPTION_NAMES, type OptionName } from '../../options/schema.js';
import type { Link } from '../view.js';
import type { Content } from './content.js';

/** The options without which a position means nothing. */
const RUN = ['n', 'strategy', 'pinned', 'blocked'];

export class Memory {
  route: 'element' | 'frame' | 'file' | 'picture' = 'element';
  size: 'post' | 'phone' | 'slide' = 'post';
  tree: Extract<ExportOptions['tree'], 'shown' | 'whole'> | 'below' = 'shown';
  /** The preview's attributes that were changed in the dialog. Null is a removed one. */
  readonly changes = new Map<OptionName, string | null>();
  #given: Link = new Map();
  #recording: unknown;

  /** The options to open with. A change gives way once its option is changed in the view. */
  recall(given: Link, content: Content | undefined): Map<OptionName, string> {
    const recording = content && 'recording' in content && content.recording;
    const isNew = (name: string) => given.get(name) !== this.#given.get(name);
    const isNewRun = RUN.some(isNew) || recording !== this.#recording;
    const options = new Map<OptionName, string>();
    for (const name of OPTION_NAMES) {
      // The view's `at` is only the step on show, so moving on there does not undo a range.
      const isStale = name === 'at' ? isNewRun : isNew(name) || (name === 'until' && isNewRun);
      if (isStale) this.changes.delete(name);
      const value = this.changes.has(name) ? this.changes.get(name) : given.get(name);
      if (typeof value === 'string') options.set(name, value);
    }
    [this.#given, this.#recording] = [given, recording];
    return options;
  }
}

const memories = { search: new Memory(), recording: new Memory(), stops: new Memory() };

export function memoryFor(content: Content | undefined): Memory {
  return memories[!content ? 'search' : 'stops' in content ? 'stops' : 'recording'];
}
