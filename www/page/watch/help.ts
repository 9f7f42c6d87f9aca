import { html, nothing, type TemplateResult } from 'lit/html.js';
import { WORDS } from '../../locales/watch.js';
import { PANELS, type Panel } from '../../options/schema.js';
import { dialogHead } from '../dialog-head.js';
import { baseField, checkField } from '../fields.js';
import type { Page } from '../view.js';

const KEYS: Record<keyof typeof WORDS.en.shortcuts, string[]> = {
  step: ['→', '←'],
  clicker: ['PageDown', 'PageUp'],
  play: ['Space'],
  speed: ['↑', '↓'],
  solution: ['N', 'P'],
  subtree: ['O', 'U'],
  ends: ['Home', 'End'],
  reset: ['R'],
  present: ['F'],
  tab: ['Tab'],
  help: ['?'],
};

export interface PanelChoice {
  panels: readonly Panel[];
  choose(panels: Panel[]): void;
}

/** The list of keys. While presenting, it also holds what the hidden header would offer. */
export function helpDialog(page: Page, choice: PanelChoice | undefined): TemplateResult {
  const words = WORDS[page.lang];
  const shortcut = ([name, keys]: [string, string[]]) =>
    html`<dt>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${words.shortcuts[name as keyof typeof KEYS]}</dd>`;
  return html`<dialog class="help" aria-labelledby="help-title">
    ${dialogHead('help-title', choice ? words.keysAndPanels : words.keys, page.lang)}
    <div class="columns">
      <dl>${Object.entries(KEYS).map(shortcut)}</dl>
      ${choice ? panelFields(page, choice) : nothing}
    </div>
  </dialog>`;
}

export function panelChoices(page: Page, { panels, choose }: PanelChoice): TemplateResult {
  const words = WORDS[page.lang];
  const field = (panel: Panel) =>
    checkField(words.panels[panel], panels.includes(panel), (checked) => {
      const chosen = PANELS.filter((other) => (other === panel ? checked : panels.includes(other)));
      choose(chosen.length ? chosen : [panel]);
    });
  return html`<fieldset><legend>${words.panelsTitle}</legend>${PANELS.map(field)}</fieldset>`;
}

function panelFields(page: Page, choice: PanelChoice): TemplateResult {
  return html`<div>
    ${panelChoices(page, choice)}
    ${baseField(page)}
  </div>`;
}
