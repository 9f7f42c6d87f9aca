import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { NQueensElement } from '../../element/api.js';
import { handleOf } from '../../element/element.js';
import { runKey } from '../../engine/puzzle.js';
import type { Square } from '../../engine/types.js';
import { WORDS } from '../../locales/watch.js';
import { richText } from '../../panels/rich-text.js';
import { descriptorOf } from '../../strategies/index.js';
import { optionsOf } from '../figure-options.js';
import type { Page } from '../view.js';

/** Stops the figure before each verdict, and asks for it. */
export class Predict {
  readonly #page: Page;
  readonly #element: NQueensElement;
  #run: string | undefined;
  #wasPlaying = false;
  #answered: { step: number; isRight: boolean } | undefined;
  #score = { right: 0, asked: 0 };

  constructor(page: Page, element: NQueensElement) {
    this.#page = page;
    this.#element = element;
  }

  /** Follows the element from run to run, while it is on. */
  follow(isOn: boolean): void {
    const handle = handleOf(this.#element);
    const moment = handle?.moment;
    const run = isOn && moment ? runKey(moment.puzzle, String(moment.strategy)) : undefined;
    if (run === this.#run) return;
    this.#run = run;
    this.#answered = undefined;
    this.#score = { right: 0, asked: 0 };
    const ask = (wasPlaying: boolean) => {
      this.#wasPlaying = wasPlaying;
    };
    handle?.stopAtTries(isOn ? ask : undefined);
  }

  template(): TemplateResult {
    const { lang, voice } = this.#page;
    const words = WORDS[lang].predict;
    const figure = this.#element;
    if (!descriptorOf(optionsOf(figure, lang).strategy).hasVerdicts)
      return html`<div class="predict card">${words.nothing}</div>`;
    const square = this.#question();
    const answered = this.#answered?.step === figure.state?.step ? this.#answered : undefined;
    const verdict =
      answered &&
      html`<b class="accent ${answered.isRight ? 'solution' : 'pruned'}">${answered.isRight ? words.right : words.wrong}</b>`;
    // Not `disabled`, which would drop the focus after each answer.
    const button = (type: 'place' | 'prune') =>
      html`<button aria-disabled=${!square} @click=${() => this.#answer(type)}>${words[type]}</button>`;
    return html`<div class="predict card">
      <span role="status">${square ? richText(words.question(voice.square(square))) : (verdict ?? words.switch)}</span>
      ${button('place')}${button('prune')}
      <button class="primary" aria-disabled=${Boolean(square)} @click=${() => square || figure.play()}>${words.resume}</button>
      <span class="score">${this.#score.asked ? words.score(this.#score.right, this.#score.asked) : nothing}</span>
    </div>`;
  }

  #question(): Square | undefined {
    const event = this.#element.state?.event;
    return event?.type === 'try' ? event : undefined;
  }

  #answer(guess: 'place' | 'prune'): void {
    const figure = this.#element;
    if (!this.#question()) return;
    figure.step('square');
    if (!figure.state) return;
    const { event, step } = figure.state;
    const isRight = event.type === guess;
    this.#answered = { step, isRight };
    this.#score = { right: this.#score.right + Number(isRight), asked: this.#score.asked + 1 };
    // After a wrong answer the attackers stay on the board until the learner goes on.
    if (isRight && this.#wasPlaying) handleOf(figure)?.playAfter(700);
    this.#page.refresh();
  }
}
