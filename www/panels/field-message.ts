// A field's own message. CSS shows it while the field before it has `aria-invalid="true"`.

import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { BadValue } from '../input/bad-value.js';

export function fieldMessage(text: string): TemplateResult {
  return html`<span class="field-message" role="alert">${text}</span>`;
}

/** What `read` makes of the field's text. If it finds a `BadValue`, the message shows instead. */
export function readField<Value>(event: Event, read: (text: string) => Value): Value | undefined {
  const field = event.target as HTMLInputElement;
  clearMessage(event);
  try {
    return read(field.value);
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    field.setAttribute('aria-invalid', 'true');
    return undefined;
  }
}

export function clearMessage(event: Event): void {
  (event.target as Element).setAttribute('aria-invalid', 'false');
}

/** A binding that leaves typing alone, and puts `value` back whenever one of `causes` changes. */
export function resetBy(causes: unknown[], value: string): unknown {
  return guard(causes, () => live(value));
}
