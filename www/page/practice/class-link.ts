import type { Page } from '../view.js';
import type { Exercise } from './exercise.js';

/** It names the language even where that is only the browser's, so that a class sees the same. */
export function classLink({ options }: Exercise, page: Page): string {
  return page.href('practice', [...options, ['lang', page.lang]]);
}
