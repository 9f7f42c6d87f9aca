import { BadValue, checkChoice } from '../../input/bad-value.js';
import { tidy } from '../../input/typed-text.js';
import { WORDS } from '../../locales/practice.js';
import type { Page } from '../view.js';
import { STRATEGY } from './setting.js';

/** What the link asked for and did not get. */
export interface LinkFaults {
  problems: BadValue[];
  isEmpty: boolean;
  strategy: string | undefined;
}

export function faultsOf({ problems, isEmpty, strategy }: LinkFaults, page: Page): string[] {
  const words = WORDS[page.lang];
  const faults = problems.map(page.voice.words.badValue);
  if (isEmpty) faults.push(words.empty);
  try {
    checkChoice('strategy', tidy('strategy', strategy ?? STRATEGY), [STRATEGY]);
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    faults.push(words.otherStrategy(error.given));
  }
  return faults;
}
