import { en } from './en/learn.js';
import { ko } from './ko/learn.js';

export const WORDS = { en, ko };
