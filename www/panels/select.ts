import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { releaseFocus } from './focus.js';
import { valueIn } from './model.js';

/** The lists that were last worked by key, and so keep the focus after a choice. */
const keyed = new WeakSet<Element>();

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
  const listOf = (event: Event) => event.currentTarget as Element;
  const choose = (event: Event) => {
    if (!keyed.has(listOf(event))) releaseFocus(listOf(event));
    change(valueIn(event) as Value);
  };
  return html`<select title=${label} aria-label=${label} @change=${choose}
    @keydown=${(event: Event) => keyed.add(listOf(event))} @pointerdown=${(event: Event) => keyed.delete(listOf(event))}>${pairs.map(option)}</select>`;
}
