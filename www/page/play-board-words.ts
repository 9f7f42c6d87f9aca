// What a screen reader hears of a square, after its row and column.
const en = { queen: 'queen', attacked: 'attacked' };
const ko: typeof en = { queen: '퀸', attacked: '공격받는 칸' };

export const WORDS = { en, ko };
