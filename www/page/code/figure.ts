import type { NQueensElement } from '../../element/api.js';
import type { Recording } from '../../recording/format.js';
import { openingPosition } from '../../recording/verdict-position.js';

/** A figure that plays the recording, opened where its verdict is. */
export function figureFor(recording: Recording): NQueensElement {
  const element = document.createElement('n-queens');
  element.setAttribute('at', openingPosition(recording));
  element.setAttribute('panels', 'board tree code stack output narration controls');
  element.recording = recording;
  return element;
}
