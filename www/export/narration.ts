import { phrasesOf } from '../locales/voice.js';
import { maxOf, type PartFactory } from './part.js';
import type { Shot } from './shots.js';
import { drawWords, lineCount, wrap } from './text.js';

/** The step's sentence. */
export const narrationPart: PartFactory = (spec, width) => {
  const { shots, look, voice } = spec;
  const size = spec.width > 800 ? 19 : 14;
  const lineHeight = Math.round(size * 1.45);
  const wordsOf = ({ moment }: Shot) => {
    const spans = phrasesOf(moment.sentence(voice)).map(({ text, style }) => {
      const fill = look.colours[style === 'accent' ? moment.tone : 'text'];
      return { text, style: { fill, size, bold: style !== 'plain' } };
    });
    return wrap(spans, width - size);
  };
  const height = maxOf(shots, (shot) => lineCount(wordsOf(shot))) * lineHeight;
  return {
    height,
    draw(surface, shot, box) {
      const at = { x: box.x + size / 2, y: Math.round(box.y + (box.height - height) / 2) };
      drawWords(surface, wordsOf(shot), at, lineHeight);
    },
  };
};
