import { en } from './en/worksheet.js';
import { ko } from './ko/worksheet.js';

export const WORDS = { en, ko };
