import { html, nothing, type TemplateResult } from 'lit/html.js';
import { formulaOf } from '../narration/formula.js';
import { sentenceOf, toneOf } from '../narration/sentence.js';
import type { Model } from './model.js';
import { richText } from './rich-text.js';

export function narrationPanel({ search, voice }: Model): TemplateResult {
  const moment = search?.moment;
  const status = moment ? toneOf(moment) : '';
  const formula = moment ? formulaOf(moment, voice.words) : [];
  return html`<div part="narration" class="narration ${status}"><div class="live">
    <p class="sentence"><span>${moment ? richText(sentenceOf(moment, voice)) : nothing}</span></p>
    ${formula.map(({ label, code, fault }) => html`<div class="formula ${fault ? 'fault' : ''}">${label ? html`<span>${label}</span>` : nothing}${code}</div>`)}
  </div></div>`;
}
