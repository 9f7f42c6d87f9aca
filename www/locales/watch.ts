import { en } from './en/watch.js';
import { ko } from './ko/watch.js';

export const WORDS = { en, ko };
