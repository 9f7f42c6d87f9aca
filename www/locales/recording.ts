import { en as figure } from './en/figure.js';
import { en } from './en/recording.js';
import { ko } from './ko/recording.js';
import type { Language } from './languages.js';
import type { Voice } from './voice.js';

export const WORDS = { en, ko };

export const languageOf = ({ words }: Voice): Language => (words === figure ? 'en' : 'ko');
