import { handleOf } from '../../element/element.js';
import { actionOf, belongsToControl, letterOf } from '../../element/keys.js';
import { hasModifier } from '../../panels/keys.js';
import { clickerAction } from '../clicker.js';
import { enterFullScreen, type Presenter } from './presenter.js';

/** A figure handles keys while it has the focus. On this page they work without that, too. */
export function listenForKeys(
  figure: HTMLElement,
  presenter: Presenter,
  toggleHelp: () => void,
  signal: AbortSignal,
): void {
  // A clicker has only two keys, so they work whatever has the focus.
  const clickerKey = (event: KeyboardEvent) => {
    const action = clickerAction(event);
    if (!action || figure.hidden || (!presenter.isOn && document.querySelector('dialog[open]')))
      return;
    event.preventDefault();
    handleOf(figure)?.act(action);
    // A link cannot open in full screen, but the first key may ask for it.
    if (presenter.isOn && !document.fullscreenElement) enterFullScreen();
  };

  const otherKey = (event: KeyboardEvent) => {
    if (hasModifier(event) || belongsToControl(event)) return;
    const dialog = document.querySelector('dialog[open]');
    const isHelpKey = event.key === '?' || (event.code === 'Slash' && event.shiftKey);
    if (isHelpKey && (!dialog || dialog.matches('.help'))) toggleHelp();
    if (dialog || figure.hidden) return;
    if (letterOf(event) === 'f' || (event.key === 'Escape' && presenter.isOn)) presenter.toggle();
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    handleOf(figure)?.act(action);
  };

  document.addEventListener('keydown', clickerKey, { signal, capture: true });
  document.addEventListener('keydown', otherKey, { signal });
}
