import { en } from './en/progress.js';
import { ko } from './ko/progress.js';

export const WORDS = { en, ko };
