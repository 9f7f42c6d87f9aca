// Paths in a 100-unit box around the origin. Glyphs would differ from font to font.

const ball = (x: number, y: number) => `M${x - 6} ${y}a6 6 0 1 1 12 0a6 6 0 1 1-12 0`;

/** These three are filled. */
export const QUEEN = `M-27 23L-38-22L-19-1L-14-33L0-5L14-33L19-1L38-22L27 23ZM-25 28H25a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H-25a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3Z${ball(-38, -24)}${ball(-14, -35)}${ball(14, -35)}${ball(38, -24)}`;
export const STAR = 'M0-48L13-15L48-13L21 9L30 44L0 24L-30 44L-21 9L-48-13L-13-15Z';
export const PIN = 'M-24-46H24V-34H16V-8L32 8V18H6L0 52L-6 18H-32V8L-16-8V-34H-24Z';

/** These two are stroked. */
export const CROSS = 'M-35-35L35 35M35-35L-35 35';
export const RETURN = 'M-18-42L-42-18L-18 6M-42-18H12a28 28 0 0 1 0 56H-14';
