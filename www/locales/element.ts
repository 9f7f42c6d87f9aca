import { en } from './en/element.js';
import { ko } from './ko/element.js';

export const WORDS = { en, ko };
