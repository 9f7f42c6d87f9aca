import { hasModifier } from '../panels/keys.js';

/** Which of a clicker's two buttons was pressed, if either. */
export function clickerAction(event: KeyboardEvent): 'step' | 'back' | undefined {
  if (hasModifier(event)) return undefined;
  return event.key === 'PageDown' ? 'step' : event.key === 'PageUp' ? 'back' : undefined;
}
