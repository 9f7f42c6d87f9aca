import { en } from './en/recording.js';
import { ko } from './ko/recording.js';

export const WORDS = { en, ko };
