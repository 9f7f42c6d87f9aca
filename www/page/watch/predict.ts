import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Square } from '../../engine/types.js';
import { WORDS } from '../../locales/watch.js';
import { richText } from '../../panels/rich-text.js';
import type { Figure } from '../../playback/playback.js';
import type { Page } from '../view.js';

/** Stops the figure before each verdict, and asks for it. */
export class Predict {
  readonly #page: Page;
  #figure: Figure | undefined;
  #wasPlaying = false;
  #answered: { step: number; isRight: boolean } | undefined;
  #score = { right: 0, asked: 0 };

  constructor(page: Page) {
    this.#page = page;
  }

  /** Follows the element from search to search. Undefined lets go. */
  attach(figure: Figure | undefined): void {
    if (figure === this.#figure) return;
    if (this.#figure) this.#figure.onTry = undefined;
    this.#figure = figure;
    this.#answered = undefined;
    this.#score = { right: 0, asked: 0 };
    if (!figure || !hasVerdicts(figure)) return;
    figure.onTry = (wasPlaying) => {
      this.#wasPlaying = wasPlaying;
    };
  }

  template(): TemplateResult {
    const { lang, voice } = this.#page;
    const words = WORDS[lang].predict;
    const figure = this.#figure;
    if (figure && !hasVerdicts(figure))
      return html`<div class="predict card">${words.nothing}</div>`;
    const square = this.#question();
    const answered = this.#answered?.step === figure?.run.state.step ? this.#answered : undefined;
    const verdict =
      answered &&
      html`<b class="accent ${answered.isRight ? 'solution' : 'pruned'}">${answered.isRight ? words.right : words.wrong}</b>`;
    // Not `disabled`, which would drop the focus after each answer.
    const button = (type: 'place' | 'prune') =>
      html`<button aria-disabled=${!square} @click=${() => this.#answer(type)}>${words[type]}</button>`;
    return html`<div class="predict card">
      <span role="status">${square ? richText(words.question(voice.square(square))) : (verdict ?? words.switch)}</span>
      ${button('place')}${button('prune')}
      <button class="primary" aria-disabled=${Boolean(square)} @click=${() => square || figure?.play()}>${words.resume}</button>
      <span class="score">${this.#score.asked ? words.score(this.#score.right, this.#score.asked) : nothing}</span>
    </div>`;
  }

  #question(): Square | undefined {
    const event = this.#figure?.run.state.event;
    return event?.type === 'try' ? event : undefined;
  }

  #answer(guess: 'place' | 'prune'): void {
    const figure = this.#figure;
    if (!figure || !this.#question()) return;
    figure.step('square');
    const { event, step } = figure.run.state;
    const isRight = event.type === guess;
    this.#answered = { step, isRight };
    this.#score = { right: this.#score.right + Number(isRight), asked: this.#score.asked + 1 };
    // After a wrong answer the attackers stay on the board until the learner goes on.
    if (isRight && this.#wasPlaying) figure.play(700);
    this.#page.refresh();
  }
}

function hasVerdicts({ run }: Figure): boolean {
  return run.strategy !== 'brute' && run.strategy !== 'bitmask';
}
