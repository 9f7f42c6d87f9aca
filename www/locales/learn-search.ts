import { en } from './en/learn-search.js';
import { ko } from './ko/learn-search.js';

export const WORDS = { en, ko };
