import { repeat } from 'lit/directives/repeat.js';
import { html, type TemplateResult } from 'lit/html.js';
import { statusOf } from '../draw/search-scene.js';
import { type Commands, isSameSquare, type Model } from './model.js';

export function stackPanel({ search, voice, pointed }: Model, commands: Commands): TemplateResult {
  const frames = search?.moment.stack(voice) ?? [];
  const status = search ? statusOf(search.moment) : '';
  return html`<div part="stack" class="stack card">
    <div class="head"><span class="title">${voice.words.stack}</span></div>
    <div class="stage"><ol class="scroll live" tabindex="0" aria-label=${voice.words.stack} @pointerleave=${() => commands.point(undefined)}>
      ${repeat(
        frames,
        ({ call }) => call,
        ({ call, variables, square }, index) =>
          html`<li class="${index ? '' : status} ${square && isSameSquare(square, pointed) ? 'pointed' : ''}" @pointerenter=${() => commands.point(square)}>${call} <span>${variables.map(({ name, value }) => `${name}=${[value].flat(2).map(({ text }) => text)}`).join(' ')}</span></li>`,
      )}
    </ol></div>
  </div>`;
}
