import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, type TemplateResult } from 'lit/html.js';
import { MAX_CAPTION } from '../../element/content.js';
import type { Language } from '../../locales/languages.js';
import { WORDS } from '../../locales/tour.js';
import { type Icon, icon } from '../../panels/icons.js';
import { valueIn } from '../../panels/model.js';
import type { Stop } from './stop.js';

export interface EditorHost {
  show(stop: Stop): void;
  /** The list or one of its stops was changed. `focus` selects where the focus belongs now. */
  changed(focus?: string): void;
}

/** One row a stop. It changes `stops` in place. */
export function stopList(stops: Stop[], lang: Language, host: EditorHost): TemplateResult {
  const words = WORDS[lang];
  const row = (stop: Stop, index: number) => {
    const number = index + 1;
    const move = (to: number, button: string) => {
      if (!stops[to]) return;
      stops.splice(to, 0, ...stops.splice(stops.indexOf(stop), 1));
      host.changed(`li:nth-child(${to + 1}) .${button}`);
    };
    const remove = () => {
      if (stops.includes(stop)) stops.splice(stops.indexOf(stop), 1);
      host.changed('.add');
    };
    const write = (event: Event) => {
      stop.caption = valueIn(event);
      host.changed();
    };
    const leave = (event: KeyboardEvent) =>
      event.key === 'Enter' && !event.isComposing && host.changed('.add');
    const ask = () => {
      if (!stop.options.delete('predict')) stop.options.set('predict', '');
      host.changed();
    };
    const tool = (name: 'earlier' | 'later' | 'remove', sign: Icon, act: () => void, isOn = true) =>
      html`<button class=${name} title=${words[name](number)} aria-label=${words[name](number)} aria-disabled=${!isOn} @click=${act}>${icon(sign)}</button>`;
    return html`<li>
      <button title=${words.show(number)} aria-label=${words.show(number)} @click=${() => host.show(stop)}>${number}</button>
      <input class="caption" aria-label=${words.caption(number)} maxlength=${MAX_CAPTION} .value=${live(stop.caption)} @input=${write} @keydown=${leave}>
      <label><input type="checkbox" aria-label=${words.asks(number)} .checked=${live(stop.options.has('predict'))} @change=${ask}>${words.vote}</label>
      ${tool('earlier', 'back', () => move(index - 1, 'earlier'), index > 0)}
      ${tool('later', 'step', () => move(index + 1, 'later'), number < stops.length)}
      ${tool('remove', 'pruned', remove)}
    </li>`;
  };
  return html`<ol>${repeat(stops, (stop) => stop, row)}</ol>`;
}
