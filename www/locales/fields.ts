import { en } from './en/fields.js';
import { ko } from './ko/fields.js';

export const WORDS = { en, ko };
