import { en } from './en/tour.js';
import { ko } from './ko/tour.js';

export const WORDS = { en, ko };
