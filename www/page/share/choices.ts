import { html, type TemplateResult } from 'lit/html.js';
import { formatTarget } from '../../engine/position.js';
import { WORDS as PAGE_WORDS } from '../../locales/page.js';
import { WORDS } from '../../locales/share.js';
import type { OptionName, Options } from '../../options/schema.js';
import { valueIn } from '../../panels/model.js';
import { selectField } from '../../panels/select.js';
import { checkField } from '../fields.js';
import type { Page } from '../view.js';
import { panelChoices } from '../watch/help.js';

/** The fields that set the preview's attributes. `here` is the position that Share was opened at. */
export function choiceFields(
  page: Page,
  preview: Element,
  options: Options,
  here: string,
): TemplateResult {
  const words = WORDS[page.lang];
  const { themes, theme } = PAGE_WORDS[page.lang];
  const { units, unit } = page.voice.words.controls;
  const set = (name: OptionName, value: string) => preview.setAttribute(name, value);
  const position = (name: 'at' | 'until') => {
    const change = (event: Event) =>
      valueIn(event).trim() ? set(name, valueIn(event)) : preview.removeAttribute(name);
    return html`<label>${words[name]}<input list="share-positions" autocomplete="off" autocapitalize="off" spellcheck="false"
      placeholder=${formatTarget(options[name])} .value=${preview.getAttribute(name) ?? ''} @change=${change}></label>`;
  };
  const flag = (name: 'autoplay' | 'loop') =>
    checkField(words[name], options[name], (checked) => set(name, String(checked)));
  const suggestions = { ...words.positions, [here]: words.thisStep };
  return html`<div class="choices">
    ${panelChoices(page, { panels: options.panels, choose: (panels) => set('panels', panels.join(' ')) })}
    <div class="fields">
      ${position('at')}${position('until')}
      <label>${unit}${selectField(unit, units, options.unit, (value) => set('unit', value))}</label>
      <label>${theme}${selectField(theme, themes, options.theme, (value) => set('theme', value))}</label>
      ${flag('autoplay')}${flag('loop')}
    </div>
    <datalist id="share-positions">${Object.entries(suggestions).map(([value, text]) => html`<option value=${value}>${text}</option>`)}</datalist>
  </div>`;
}
