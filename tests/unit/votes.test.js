import { expect, test } from 'vitest';
import { Votes } from '../../www/playback/votes.ts';
import { fakePlayback } from './fake-playback.js';

async function predicting(chosen, saved) {
  const fake = await fakePlayback(chosen);
  const votes = new Votes(fake.playback, saved);
  votes.turn(true);
  return { ...fake, votes };
}

test.each([
  ['step', 10],
  ['queen', Infinity],
])(
  'playing by %s at speed %d stops at each try, and a right answer goes on',
  async (unit, speed) => {
    const { playback, votes, run, place } = await predicting({ unit, speed });
    playback.play();
    await run(1000);
    expect(place()).toEqual([1, false]);
    votes.answer('place');
    await run(1000);
    expect(place()).toEqual([3, false]);
    votes.answer('place');
    await run(1000);
    expect([place(), votes.wasRight, votes.score]).toEqual([
      [5, false],
      false,
      { right: 1, asked: 2 },
    ]);
  },
);

test('playing that starts on a try asks first', async () => {
  const { playback, votes, run } = await predicting({ at: 3 });
  playback.play();
  expect(await run(1000)).toEqual([]);
  expect(votes.question).toBeDefined();
});

test('a right answer at until does not start the run again', async () => {
  const { playback, votes, run, place } = await predicting({ until: 2 });
  playback.play();
  await run(200);
  votes.answer('place');
  await run(2000);
  expect(place()).toEqual([2, false]);
});

test('Play never reveals; a second Step does, unscored', async () => {
  const { votes, place } = await predicting({ at: 3 });
  for (const by of ['play', 'play', 'step']) votes.intercept(by);
  expect(place()).toEqual([3, false]);
  votes.intercept('step');
  expect([place(), votes.score.asked]).toEqual([[5, false], 0]);
  expect(votes.intercept('step')).toBe(false);
});

test('only the first answer to a try counts', async () => {
  const { playback, votes } = await predicting({ at: 1 });
  votes.answer('prune');
  votes.answer('prune');
  playback.back();
  votes.answer('place');
  expect([votes.wasRight, votes.score]).toEqual([true, { right: 0, asked: 1 }]);
});

test('saved answers come back for the same trace and version only', async () => {
  const { votes } = await predicting({ at: 1 });
  votes.answer('place');
  const askedWith = async (change) =>
    (await predicting({}, { ...votes.saved, ...change })).votes.score.asked;
  expect(await Promise.all([{}, { key: 'other' }, { version: 2 }].map(askedWith))).toEqual([
    1, 0, 0,
  ]);
});
