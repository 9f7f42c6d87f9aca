import { mountOf } from '../element/element.js';
import { readOptions, withDefaults } from '../options/read.js';
import type { Language, Options } from '../options/schema.js';

/** The options that an `<n-queens>` goes by, or will once it is in the document. */
export function optionsOf(element: Element, lang: Language): Options {
  return (
    mountOf(element)?.options ??
    withDefaults(readOptions((name) => element.getAttribute(name)).chosen, lang)
  );
}
