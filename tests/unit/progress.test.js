import { beforeEach, expect, test, vi } from 'vitest';
import old from '../compatibility/df213ed-history.json';

let stored, lesson, answers;

beforeEach(async () => {
  stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  });
  vi.resetModules();
  lesson = await import('../../www/page/learn/progress.ts');
  answers = await import('../../www/page/practice/progress.ts');
});

const progressOf = (...marks) => ({ marks, pending: 'right', hasPruned: false });

test("the last release's entries become records of version 1", () => {
  lesson.takeOverLesson(old.learn.state);
  answers.takeOverAnswers(old.practice.state);
  expect(JSON.parse(stored.get('nqueens-learn'))).toEqual({ version: 1, ...old.learn.state });
  expect(JSON.parse(stored.get('nqueens-practice'))).toEqual({
    version: 1,
    exercises: [old.practice.state],
  });
  expect([lesson.lessonMemo(), answers.answersMemo()]).toEqual([null, null]);
});

test('an old entry adds to the lesson, and undoes none of it', () => {
  lesson.addToLesson({ solved: ['growth'], saved: { growth: 8 } });
  lesson.takeOverLesson(old.learn.state);
  expect(lesson.loadLesson()).toMatchObject({
    solved: ['growth', 'problem', 'everything'],
    saved: { growth: 8, pruning: 104 },
  });
});

test.each([
  [1, 3],
  [5, 5],
])('of %i answers on the device and 3 in an old entry, %i stay', (count, expected) => {
  const { query } = old.practice.state;
  answers.saveAnswers({ query, progress: progressOf(...Array(count).fill('right')) });
  answers.takeOverAnswers(old.practice.state);
  expect(answers.progressIn(query).marks).toHaveLength(expected);
});

test("a later release's record is left as it is", () => {
  stored.set('nqueens-learn', '{"version":2,"solved":["array"]}');
  lesson.addToLesson({ solved: ['problem'] });
  expect(lesson.loadLesson().solved).toEqual(['problem']);
  expect(stored.get('nqueens-learn')).toBe('{"version":2,"solved":["array"]}');
});

test('with full storage, the history entry carries the record', () => {
  localStorage.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  answers.saveAnswers({ query: '?n=4', progress: progressOf('missed') });
  expect(answers.progressIn('?n=4').marks).toEqual(['missed']);
  expect(answers.answersMemo()).toMatchObject({ version: 1, exercises: [{ query: '?n=4' }] });
});

test.each([
  '{',
  'null',
  '[]',
  '{"version":1,"exercises":[null,{"query":"?n=4","progress":{"marks":[1]}}]}',
])('the record %s counts as no answers', (text) => {
  stored.set('nqueens-practice', text);
  expect(answers.loadAnswers()).toEqual([]);
});

test('beyond the limit, the exercise answered longest ago is forgotten', () => {
  const save = (step) =>
    answers.saveAnswers({ query: `?at=${step}`, progress: progressOf('right') });
  for (let step = 0; step < answers.MAX_EXERCISES; step++) save(step);
  save(0);
  save(1000);
  expect(['?at=0', '?at=1', '?at=2'].map((query) => Boolean(answers.progressIn(query)))).toEqual([
    true,
    false,
    true,
  ]);
});
