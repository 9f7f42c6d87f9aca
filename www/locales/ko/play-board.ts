import type { en } from '../en/play-board.js';

export const ko: typeof en = { queen: '퀸', attacked: '공격받는 칸' };
