import { nothing } from 'lit/html.js';
import type { NQueensElement } from '../../element/api.js';
import type { Page } from '../view.js';

/** Passes the menu's switch on to the figure, which asks and keeps the score. */
export class Predict {
  readonly #element: NQueensElement;

  constructor(_page: Page, element: NQueensElement) {
    this.#element = element;
  }

  follow(isOn: boolean): void {
    this.#element.toggleAttribute('predict', isOn);
  }

  template(): unknown {
    return nothing;
  }
}
