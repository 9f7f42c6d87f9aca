import type { Page } from './view.js';

/** Gives a figure the page's language, theme and base. Call it in each template. */
export function dress(figure: HTMLElement, { lang, theme, voice }: Page): HTMLElement {
  for (const [name, value] of Object.entries({ lang, theme, base: String(voice.base) })) {
    if (figure.getAttribute(name) !== value) figure.setAttribute(name, value);
  }
  return figure;
}
