import { en } from './en/compare.js';
import { ko } from './ko/compare.js';

export const WORDS = { en, ko };
