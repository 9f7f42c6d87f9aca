// What a screen reader hears of a square, after its row and column.
export const en = { queen: 'queen', attacked: 'attacked' };
