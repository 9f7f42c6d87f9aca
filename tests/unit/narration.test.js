import { beforeAll, describe, expect, test } from 'vitest';
import { STRATEGIES } from '../../www/engine/limits.ts';
import { Run } from '../../www/engine/run.ts';
import { loadEngine } from '../../www/engine/wasm.ts';
import { CODE_LANGUAGES, listingFor } from '../../www/listings/index.ts';
import { plainText, voiceOf } from '../../www/locales/voice.ts';
import { formulaOf } from '../../www/narration/formula.ts';
import { callStackOf, labelsOf } from '../../www/narration/program.ts';
import { sentenceOf } from '../../www/narration/sentence.ts';

const SHARED = ['start', 'try', 'place', 'solution', 'backtrack', 'done'];
const OWN = {
  brute: ['check'],
  promising: ['compare', 'prune'],
  arrays: ['lookup', 'prune'],
  bitmask: ['mask'],
  forward: ['choose', 'filter', 'prune'],
};

function momentsOf(n, strategy) {
  const run = new Run(n, strategy);
  const moments = [run.moment];
  while (run.step('step')) moments.push(run.moment);
  run.dispose();
  return moments;
}

beforeAll(loadEngine);

describe.each(STRATEGIES)('%s', (strategy) => {
  test('N = 4 has every step type', () => {
    const types = new Set(momentsOf(4, strategy).map(({ event }) => event.type));
    expect(types).toEqual(new Set([...SHARED, ...OWN[strategy]]));
  });

  test.each(CODE_LANGUAGES)(
    'the %s listing has a line for every step, and no spare label',
    (language) => {
      const used = momentsOf(4, strategy).flatMap(({ event }) => labelsOf(event));
      const labelled = listingFor(strategy, language).lines.flatMap(({ labels }) => labels);
      expect(new Set(labelled)).toEqual(new Set(used));
    },
  );

  test.each([
    ['en', /^[^가-힣]+\.$/],
    ['ko', /[가-힣].*\.$/],
  ])('every step has a sentence in %s and a formula', (lang, shape) => {
    const voice = voiceOf({ lang, base: 0 });
    for (const moment of [1, 2, 4].flatMap((n) => momentsOf(n, strategy))) {
      const sentence = plainText(sentenceOf(moment, voice));
      const formula = formulaOf(moment, voice.words).map(({ code }) => code);
      expect(sentence).toMatch(shape);
      expect(formula).not.toHaveLength(0);
      expect(sentence + formula).not.toMatch(/undefined|null|NaN|Infinity/);
    }
  });
});

test('counting from 1 changes the sentence but not the code', () => {
  const moment = momentsOf(4, 'promising')[56];
  const voice = voiceOf({ lang: 'en', base: 1 });
  expect(plainText(sentenceOf(moment, voice))).toMatch(
    /^The queen in row 1 attacks \(4,\s4\) along a diagonal: 3 rows/,
  );
  expect(formulaOf(moment, voice.words).map(({ code }) => code)).toEqual([
    '0 != 3',
    '3 - 0 == abs(3 - 0)',
  ]);
});

test.each([
  [0, ['Dfs(0)', 'main()']],
  [2, ['Dfs(1)', 'Dfs(0) i=0', 'main()']],
  [4, ['Promising(1) k=0', 'Dfs(1) i=0', 'Dfs(0) i=0', 'main()']],
  [104, ['Dfs(4)', 'Dfs(3) i=2', 'Dfs(2) i=0', 'Dfs(1) i=3', 'Dfs(0) i=1', 'main()']],
  [251, ['main()']],
])('the call stack at step %i', (step, expected) => {
  const frames = callStackOf(momentsOf(4, 'promising')[step]);
  expect(frames.map(({ call, variables = '' }) => `${call} ${variables}`.trim())).toEqual(expected);
});

test('numbers are marked as approximate from 2^53 on', () => {
  const { number } = voiceOf({ lang: 'en', base: 0 });
  expect([number(2 ** 53 - 1), number(1.2e16)]).toEqual(['9,007,199,254,740,991', '≈1.2×10¹⁶']);
});
