import { STRATEGIES } from '../engine/limits.js';
import type { Strategy } from '../engine/types.js';
import { en } from './en/strategies.js';
import { ko } from './ko/strategies.js';
import type { Language } from './languages.js';

export const WORDS = { en, ko };

/** Each strategy's label, in the order of the table. */
export function strategyLabels(lang: Language): Record<Strategy, string> {
  const pairs = STRATEGIES.map((strategy) => [strategy, WORDS[lang][strategy].label]);
  return Object.fromEntries(pairs);
}
