import { guard } from 'lit/directives/guard.js';
import { html, type TemplateResult } from 'lit/html.js';
import { squaresOf } from '../engine/snapshot.js';
import type { Solution } from '../playback/solution-list.js';
import { toolButton } from './icons.js';
import { miniBoard } from './mini-board.js';
import { type Commands, type Model, valueIn } from './model.js';

/** The latest solutions as small boards, or one board for each family of them. */
export class SolutionsPanel {
  readonly #commands: Commands;
  #grouped = false;

  constructor(commands: Commands) {
    this.#commands = commands;
  }

  template({ search, voice }: Model): TemplateResult {
    const words = voice.words.solutions;
    const found = search?.moment.stats.solutions ?? 0;
    const type = search?.moment.event.type;
    const { solutions = [], grouped } = search?.solutions(this.#grouped) ?? {};
    const summary = grouped
      ? (grouped.solutions < found ? words.firstFamilies : words.families)(
          voice.number(grouped.solutions),
          grouped.families,
        )
      : voice.number(found);
    const present = type === 'solution' ? found : 0;

    const thumbnail = ({ index, columns, members }: Solution) =>
      html`<button aria-current=${index === present} @click=${() => this.#commands.go(`solution:${index}`)}
        aria-label=${words.one(voice.number(index), columns.map((col) => col + voice.base).join(', '))}
      >${miniBoard(columns.length, squaresOf(columns))}<span class="caption">${members ? `\u00d7${members}` : voice.number(index)}</span></button>`;
    const toggle = () => {
      this.#grouped = !this.#grouped;
      this.#commands.refresh();
    };
    const goTo = (event: KeyboardEvent) =>
      event.key === 'Enter' && this.#commands.go(`solution:${valueIn(event)}`);
    return html`<div part="solutions" class="solutions card">
      <div class="about">
        <span class="title">${words.title} <b>${summary}</b></span>
        <input inputmode="numeric" enterkeyhint="go" placeholder="#" title=${words.goTo} aria-label=${words.goTo} @keydown=${goTo}>
        ${toolButton('group', words.group, toggle, this.#grouped)}
      </div>
      <div class="shelf"><div class="exhibits">
        ${guard([solutions, voice, present], () => solutions.map(thumbnail))}
        ${found ? '' : html`<span class="empty">${type === 'done' ? words.impossible : words.none}</span>`}
      </div></div>
    </div>`;
  }
}
