import { en } from './en/export.js';
import { ko } from './ko/export.js';

export const WORDS = { en, ko };
