import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { formatSpeed, SPEEDS } from '../playback/speeds.js';
import { releaseAfterPointer } from './focus.js';
import { type Icon, icon } from './icons.js';
import type { Action, Commands, Model } from './model.js';
import { scrubber } from './scrubber.js';
import { selectField } from './select.js';

type NamedAction = Exclude<Action, 'toggle' | 'cancel' | 'start' | 'faster' | 'slower'>;
type Settings = Pick<Model, 'voice' | 'options'>;

export function controlsPanel(model: Model, commands: Commands): TemplateResult {
  const { voice, playing, options } = model;
  const words = voice.words.controls;
  const button = (action: NamedAction, key: string, ...icons: Icon[]) =>
    html`<button class=${action} title="${words[action]} (${key})" aria-label=${words[action]} @click=${() => commands.act(action)}>${icons.map(icon)}</button>`;
  const pauses = options['pause-on-solution'];
  return html`<div part="controls" class="controls" @click=${releaseAfterPointer}>
    <div class="transport">
      ${button('reset', 'R', 'reset')}
      <button class="start" title="${words.reset} (Home)" aria-label=${words.reset} @click=${() => commands.act('start')}>${icon('reset')}</button>
      ${button('back', '\u2190', 'back')}
      <button class="primary" title="Space" @click=${() => commands.act('toggle')}>${icon(playing ? 'pause' : 'play')}<span>${playing ? words.pause : words.play}</span></button>
      ${button('step', '\u2192', 'step')}
      <button class="next" title="${words.nextSolution} (N)" @click=${() => commands.act('nextSolution')}>${icon('solution')}<span>${words.nextSolution}</span></button>
    </div>
    ${scrubber(model, commands)}
    <div class="pace">${paceFields(model, commands)}</div>
    <details @keydown=${keepFocus}>
      <summary title=${words.more} aria-label=${words.more}>${icon('more')}</summary>
      <div class="menu">
        <div class="pace">${paceFields(model, commands)}</div>
        ${jumpItems(model, commands)}
        <label class="item">${words.pauseOnSolution}<input type="checkbox" .checked=${live(pauses)} @change=${() => commands.set('pause-on-solution', pauses ? null : '')}></label>
      </div>
    </details>
  </div>`;
}

/** Escape closes the menu, and must not take the focus with it. */
function keepFocus({ key, currentTarget }: KeyboardEvent): void {
  if (key === 'Escape') (currentTarget as Element).querySelector('summary')?.focus();
}

export function jumpItems({ voice }: Settings, commands: Pick<Commands, 'act'>): TemplateResult {
  const item = (action: NamedAction, key: string) =>
    html`<button class="item ${action}" @click=${() => commands.act(action)}>${voice.words.controls[action]}<kbd aria-hidden="true">${key}</kbd></button>`;
  return html`${item('previousSolution', 'P')}${item('stepOver', 'O')}${item('stepOut', 'U')}${item('end', 'End')}`;
}

/** Beside the scrubber where there is room, and in the menu where there is not. */
export function paceFields(
  { voice, options }: Settings,
  commands: Pick<Commands, 'set'>,
): TemplateResult {
  const words = voice.words.controls;
  const speeds = [...new Set([...SPEEDS, options.speed])].sort((a, b) => a - b);
  const speedLabel = (speed: number) =>
    speed === Infinity ? words.max : words.perSecond(voice.compact(speed));
  const choices = speeds.map((speed): [string, string] => [formatSpeed(speed), speedLabel(speed)]);
  return html`${selectField(words.unit, words.units, options.unit, (unit) => commands.set('unit', unit))}
    ${selectField(words.speed, choices, formatSpeed(options.speed), (speed) => commands.set('speed', speed))}`;
}
