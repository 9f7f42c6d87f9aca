import { en } from './en/count.js';
import { ko } from './ko/count.js';

export const WORDS = { en, ko };
