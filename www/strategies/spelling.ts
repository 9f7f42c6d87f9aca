import type { CodeLanguage } from '../listings/listing.js';

type Rule = [pattern: RegExp, replace: (match: string, group: string) => string];

const lowerCalls: Rule = [/\b[A-Z][a-z]+\(/g, (call) => call.toLowerCase()];
const snakeCase: Rule = [/\bused[A-Z]/g, (name) => `used_${name.slice(-1).toLowerCase()}`];
const wordyIf: Rule = [
  /^if \((.*)\) continue/g,
  (_, test) => `if ${test.replace('!', 'not ')}: continue`,
];

const RULES: Record<CodeLanguage, Rule[]> = {
  c: [],
  java: [lowerCalls],
  rust: [lowerCalls, snakeCase, [/^if \((.*)\) continue/g, (_, test) => `if ${test} { continue }`]],
  python: [
    lowerCalls,
    snakeCase,
    wordyIf,
    [/\b(true|false)\b/g, (word) => (word === 'true' ? 'True' : 'False')],
    [/^main\(\)/g, () => '<module>'],
  ],
  pseudo: [wordyIf],
};

/** Formulas and calls are written as in the C listing. This gives them as the listing on show has them. */
export function spellIn(language: CodeLanguage, code: string): string {
  return RULES[language].reduce((text, [pattern, replace]) => text.replace(pattern, replace), code);
}
