import { en } from './en/page.js';
import { ko } from './ko/page.js';

export const WORDS = { en, ko };
