import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { valueIn } from './model.js';

/** `choices` are labels by value. Give pairs where values are numbers, which an object would reorder. */
export function selectField<Value extends string>(
  label: string,
  choices: Partial<Record<Value, string>> | [value: Value, label: string][],
  chosen: Value,
  change: (value: Value) => void,
): TemplateResult {
  const option = ([value, text]: [string, unknown]) =>
    html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`;
  const pairs = Array.isArray(choices) ? choices : Object.entries(choices);
  return html`<select title=${label} aria-label=${label} @change=${(event: Event) => change(valueIn(event) as Value)}>${pairs.map(option)}</select>`;
}
