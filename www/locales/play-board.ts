import { en } from './en/play-board.js';
import { ko } from './ko/play-board.js';

export const WORDS = { en, ko };
