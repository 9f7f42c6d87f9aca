import { html } from 'lit/html.js';
import type { NQueensElement } from '../../element/api.js';
import { handleOf } from '../../element/element.js';
import { jumpItems, paceFields } from '../../panels/controls.js';
import type { Commands } from '../../panels/model.js';
import type { Recording } from '../../recording/format.js';
import { openingPosition } from '../../recording/verdict-position.js';
import { optionsOf } from '../figure-options.js';
import type { Page } from '../view.js';

/** A figure that plays the recording, opened where its verdict is. */
export function figureFor(recording: Recording): NQueensElement {
  const element = document.createElement('n-queens');
  element.setAttribute('at', openingPosition(recording));
  element.setAttribute('panels', 'board tree code stack output narration controls');
  // The page's menu holds the figure's items.
  element.classList.add('no-menu');
  element.recording = recording;
  return element;
}

export function figureMenu(page: Page, element: NQueensElement): unknown {
  const model = { voice: page.voice, options: optionsOf(element, page.lang) };
  const commands: Pick<Commands, 'act' | 'set'> = {
    act: (action) => handleOf(element)?.act(action),
    set(option, value) {
      Object.assign(element, { [option]: value });
      page.refresh();
    },
  };
  return html`<div>${jumpItems(model, commands)}<div class="row">${paceFields(model, commands)}</div></div>`;
}
