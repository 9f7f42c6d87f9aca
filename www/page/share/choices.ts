import { html, nothing, type TemplateResult } from 'lit/html.js';
import { WORDS as PAGE_WORDS } from '../../locales/page.js';
import { WORDS } from '../../locales/share.js';
import { type OptionName, type Options, PANELS } from '../../options/schema.js';
import { selectField } from '../../panels/select.js';
import { checkField } from '../fields.js';
import { panelChoices } from '../watch/help.js';
import type { Draft } from './draft.js';

/** The fields for the attributes that the preview has no control of its own for. */
export function choiceFields({ page, preview, content }: Draft, options: Options): TemplateResult {
  const isTour = content && 'stops' in content;
  const offered = PANELS.filter((panel) => panel !== 'output' || (content && !isTour));
  const words = WORDS[page.lang];
  const { themes, theme } = PAGE_WORDS[page.lang];
  const set = (name: OptionName, value: string) => preview.setAttribute(name, value);
  const flag = (name: 'autoplay' | 'loop') =>
    checkField(words[name], options[name], (checked) => set(name, String(checked)));
  return html`<div class="choices">
    ${panelChoices(page, { panels: options.panels, offered, choose: (panels) => set('panels', panels.join(' ')) })}
    <div class="fields">
      ${isTour ? nothing : [flag('autoplay'), flag('loop')]}
      ${selectField(theme, themes, options.theme, (value) => set('theme', value))}
    </div>
  </div>`;
}
