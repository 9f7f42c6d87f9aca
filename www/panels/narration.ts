import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Model } from './model.js';
import { richText } from './rich-text.js';

export function narrationPanel({ search, voice }: Model): TemplateResult {
  const moment = search?.moment;
  const status = moment?.tone ?? '';
  const formula = moment?.formula(voice) ?? [];
  return html`<div part="narration" class="narration ${status}"><div class="live">
    <p class="sentence">${moment ? richText(moment.sentence(voice)) : nothing}</p>
    ${formula.map(({ label, code, fault }) => html`<div class="formula ${fault ? 'fault' : ''}" translate="no">${label ? html`<span>${label}</span>` : nothing}${code}</div>`)}
  </div></div>`;
}
