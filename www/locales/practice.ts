import { en } from './en/practice.js';
import { ko } from './ko/practice.js';

export const WORDS = { en, ko };
export type Words = typeof en;
