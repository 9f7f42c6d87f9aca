import { en } from './en/board.js';
import { ko } from './ko/board.js';

export const WORDS = { en, ko };
