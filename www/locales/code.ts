import { en } from './en/code.js';
import { ko } from './ko/code.js';

export const WORDS = { en, ko };
