import { en } from './en/share.js';
import { ko } from './ko/share.js';

export const WORDS = { en, ko };
