import type { Palette } from '../draw/theme.js';
import { phrasesOf, type Voice } from '../locales/voice.js';
import type { TextStyle } from '../surface/surface.js';
import type { Moment } from '../trace/moment.js';
import { widthOf } from './canvas.js';

/** A word, or the part of one that has a style of its own. */
export interface Word {
  text: string;
  style: TextStyle;
  x: number;
  line: number;
}

/** The step's sentence, in lines of at most `width`. It breaks only at spaces, in Korean too. */
export function wrapCaption(
  moment: Moment,
  voice: Voice,
  colours: Palette,
  size: number,
  width: number,
): Word[] {
  const accent = colours[moment.tone];
  const words: Word[] = [];
  let [x, line] = [0, 0];
  let unbroken: Word[] = [];
  for (const phrase of phrasesOf(moment.sentence(voice))) {
    const fill = phrase.style === 'accent' ? accent : colours.text;
    const style = { fill, size, bold: phrase.style !== 'plain', align: 'left' } as const;
    for (const text of phrase.text.match(/ |[^ ]+/g) ?? []) {
      const word = { text, style, x, line };
      x += widthOf(text, style);
      if (text === ' ') {
        unbroken = [];
        continue;
      }
      words.push(word);
      unbroken.push(word);
      const start = unbroken[0]?.x;
      if (x <= width || !start) continue;
      x -= start;
      line++;
      for (const part of unbroken) Object.assign(part, { x: part.x - start, line });
    }
  }
  return words;
}
