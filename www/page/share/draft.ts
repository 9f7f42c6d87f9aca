import type { NQueensElement } from '../../element/api.js';
import type { Options } from '../../options/schema.js';
import type { Page } from '../view.js';
import type { Content } from './content.js';
import type { Memory } from './memory.js';

/** The figure that is being shared, for the parts of the dialog. */
export interface Draft {
  page: Page;
  preview: NQueensElement;
  content: Content | undefined;
  memory: Memory;
  /** As they are at the call. A handler must not use those of the last template. */
  options(): Options;
}
