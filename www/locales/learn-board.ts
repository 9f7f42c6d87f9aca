import { en } from './en/learn-board.js';
import { ko } from './ko/learn-board.js';

export const WORDS = { en, ko };
