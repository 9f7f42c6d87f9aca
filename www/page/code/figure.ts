import type { NQueensElement } from '../../element/api.js';
import type { Recording } from '../../recording/format.js';

/** A figure that plays the recording, opened where its verdict is. */
export function figureFor(recording: Recording): NQueensElement {
  const element = document.createElement('n-queens');
  return Object.assign(element, { recording });
}
