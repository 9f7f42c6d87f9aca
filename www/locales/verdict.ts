import { en } from './en/verdict.js';
import { ko } from './ko/verdict.js';

export const WORDS = { en, ko };
