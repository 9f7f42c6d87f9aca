import type { BadValue } from '../input/bad-value.js';
import { WORDS } from '../locales/element.js';
import type { Language } from '../locales/languages.js';
import { describeFailure, voiceOf } from '../locales/voice.js';

/** What a figure shows a message for, and fires `error` for. */
export type Fault = BadValue | { option: string | null; describe(lang: Language): string };

const wordsOf = (lang: Language) => voiceOf({ lang, base: 0 }).words;

export function messageOf(fault: Fault, lang: Language): string {
  return 'describe' in fault ? fault.describe(lang) : wordsOf(lang).badValue(fault);
}

/** Something that the author probably did not mean. */
export function hint(option: string, say: (words: typeof WORDS.en) => string): Fault {
  return { option, describe: (lang) => say(WORDS[lang]) };
}

/** Whatever kept the engine from starting. */
export function failure(cause: unknown): Fault {
  return { option: null, describe: (lang) => describeFailure(cause, wordsOf(lang)) };
}
