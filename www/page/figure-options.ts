import { handleOf } from '../element/element.js';
import type { Language } from '../locales/languages.js';
import { readOptions, withDefaults } from '../options/read.js';
import type { Options } from '../options/schema.js';

/** The options that an `<n-queens>` goes by, or will once it is in the document. */
export function optionsOf(element: Element, lang: Language): Options {
  return (
    handleOf(element)?.options ??
    withDefaults(readOptions((name) => element.getAttribute(name)).chosen, lang)
  );
}
