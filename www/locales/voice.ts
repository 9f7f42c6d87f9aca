import type { Square } from '../engine/types.js';
import type { Language } from '../options/schema.js';
import { en } from './en/figure.js';
import { ko } from './ko/figure.js';

export type Words = typeof en;

/** How one figure talks: its language, and the number that it shows for the first row. */
export interface Voice {
  words: Words;
  base: number;
  /** A square as shown: `(1, 2)`. */
  square(square: Square): string;
  /** In full while that is exact, and from 2^53 on as `≈1.2×10¹⁶`. */
  number(value: number): string;
  /** `12.3K`. */
  compact(value: number): string;
}

const voices = new Map<string, Voice>();

export function voiceOf({ lang, base }: { lang: Language; base: number }): Voice {
  const voice = voices.get(lang + base) ?? createVoice(lang, base);
  voices.set(lang + base, voice);
  return voice;
}

function createVoice(lang: Language, base: number): Voice {
  const full = new Intl.NumberFormat(lang);
  const short = new Intl.NumberFormat(lang, { notation: 'compact', maximumSignificantDigits: 3 });
  return {
    words: { en, ko }[lang],
    base,
    square: ({ row, col }) => `(${row + base},\u00a0${col + base})`,
    number: (value) => (value > Number.MAX_SAFE_INTEGER ? approximate(value) : full.format(value)),
    compact: (value) =>
      value >= 1e15 ? approximate(value) : (value < 1e4 ? full : short).format(value),
  };
}

function approximate(value: number): string {
  return `≈${powerOfTen(value, 2)}`;
}

/** `1.2×10¹⁶`, to this many significant digits. */
export function powerOfTen(value: number, digits: number): string {
  const [mantissa, power] = value.toExponential(digits - 1).split('e');
  const raised = [...String(Number(power))].map((sign) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(sign)] ?? '⁻');
  return `${mantissa}×10${raised.join('')}`;
}

export interface Phrase {
  text: string;
  style: 'plain' | 'bold' | 'accent';
}

/** Splits one of the product's own sentences at its *bold* and ~accent~ marks. */
export function phrasesOf(sentence: string): Phrase[] {
  return sentence.split(/(\*[^*]+\*|~[^~]+~)/).map((part, index) => {
    if (index % 2 === 0) return { text: part, style: 'plain' };
    return { text: part.slice(1, -1), style: part.startsWith('*') ? 'bold' : 'accent' };
  });
}

export function plainText(sentence: string): string {
  return sentence.replace(/[*~]/g, '');
}

/** Why the engine could not start. */
export function describeFailure(error: unknown, words: Words): string {
  return typeof WebAssembly === 'undefined'
    ? words.noWasm
    : words.wasmBlocked(String(error).slice(0, 160));
}
