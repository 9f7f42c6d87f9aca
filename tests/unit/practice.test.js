import { beforeAll, describe, expect, test } from 'vitest';
import { loadEngine } from '../../www/engine/wasm.ts';
import { Attempt } from '../../www/page/practice/attempt.ts';
import { MAX_QUESTIONS, readExercise } from '../../www/page/practice/exercise.ts';

beforeAll(loadEngine);

const exerciseOf = (query) => readExercise(new Map(new URLSearchParams(query)));
const square = (row, col) => ({ row, col });
const squaresIn = ({ questions }) => questions.filter(({ kind }) => kind === 'square');

/** The questions of a whole search, from a plain recursion that shares nothing with the engine. */
function referenceQuestions(n, isAllowed = () => true) {
  const [questions, col] = [[], []];
  let hasReturned = false;
  const dfs = (row) => {
    for (let i = 0; row < n && i < n; i++) {
      if (!isAllowed(row, i)) continue;
      if (hasReturned) questions.push({ next: square(row, i) });
      hasReturned = false;
      col[row] = i;
      const attackers = [...col.keys()].filter(
        (k) => k < row && [0, row - k].includes(Math.abs(col[k] - i)),
      );
      questions.push({ square: square(row, i), attackers });
      if (!attackers.length) dfs(row + 1);
    }
    hasReturned = true;
  };
  dfs(0);
  return [...questions, { next: null }];
}

const asked = (questions) =>
  questions.map(({ kind, next, square, attacks }) =>
    kind === 'resume' ? { next } : { square, attackers: attacks.map(({ from }) => from.row) },
  );

describe('setting an exercise', () => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])('N = %i asks what a plain recursion does', (n) => {
    const { questions } = exerciseOf(`n=${n}&until=end`);
    expect(asked(questions)).toEqual(referenceQuestions(n).slice(0, MAX_QUESTIONS));
  });

  test.each([
    ['blocked=0:0,2:4', (row, col) => !['0:0', '2:4'].includes(`${row}:${col}`)],
    ['blocked=2:0,2:1,2:2,2:3,2:4', (row) => row !== 2],
    [
      'pinned=3:1',
      (row, col) => (row === 3 ? col === 1 : ![0, Math.abs(row - 3)].includes(Math.abs(col - 1))),
    ],
  ])('with %s it asks only about allowed squares', (query, isAllowed) => {
    const { questions } = exerciseOf(`n=5&until=end&${query}`);
    expect(asked(questions)).toEqual(referenceQuestions(5, isAllowed));
  });

  // Tries to the first solution: OEIS A140450.
  test.each([
    ['', 26],
    ['n=1', 1],
    ['n=5', 15],
    ['n=6', 171],
    ['n=7', 42],
  ])('"%s" runs to the first solution, in %i tries', (query, tries) => {
    const exercise = exerciseOf(query);
    expect(squaresIn(exercise)).toHaveLength(tries);
    expect(exercise.end.event.type).toBe('solution');
    expect([exercise.problems, exercise.remark]).toEqual([[], undefined]);
  });

  test('from a solution it runs to the next, and from the last to the end', () => {
    const second = exerciseOf('at=solution:1');
    expect(second.questions[0]).toMatchObject({ kind: 'resume', next: square(3, 3) });
    expect(second.end.queens).toEqual([2, 0, 3, 1]);
    const rest = exerciseOf('at=solution:2');
    expect([rest.end.event.type, rest.remark]).toEqual(['done', undefined]);
  });

  test('a square that the range covers only in part is left out', () => {
    // Step 4 is a comparison for (1, 0), and step 10 one for (1, 2).
    const { questions, end } = exerciseOf('at=4&until=10');
    expect(questions.map(({ square }) => square)).toEqual([square(1, 1)]);
    expect(end.step).toBe(10);
  });

  test('options are read as people type them, and written back plainly', () => {
    const { options } = exerciseOf('n=０５&at= Node: 0, 2&until=“solution:2”');
    expect(Object.fromEntries(options)).toEqual({ n: '5', at: 'node:0,2', until: 'solution:2' });
  });

  test.each([
    ['n=2', 'unsolvable'],
    ['n=3', 'unsolvable'],
    ['n=8', 'shortened'],
    ['at=50&until=20', 'empty'],
    ['at=end', 'empty'],
    ['blocked=0:0,0:1,0:2,0:3', 'empty'],
  ])('"%s" is %s, and still has questions', (query, remark) => {
    const exercise = exerciseOf(query);
    expect(exercise.remark).toBe(remark);
    expect(exercise.questions.length).toBeGreaterThan(0);
  });

  test.each([
    ['n=9', 'n'],
    ['n=', 'n'],
    ['n=4.5', 'n'],
    ['pinned=4:0', 'pinned'],
    ['blocked=1:2:3', 'blocked'],
    ['at=soon', 'at'],
    ['at=252', 'at'],
    ['at=node:0,0,0', 'at'],
    ['until=solution:3', 'until'],
  ])('"%s" blames %s and uses the default', (query, option) => {
    const { problems, options } = exerciseOf(query);
    expect(problems.map((problem) => problem.option)).toEqual([option]);
    expect(options).toEqual([['n', '4']]);
  });
});

describe('an attempt', () => {
  const attemptOf = (query) => new Attempt(exerciseOf(query).questions);
  const mistakeOf = (attempt, answer) => {
    attempt.answer(answer);
    return attempt.outcome.mistake?.kind;
  };

  test('any true attacker is right, and no other queen', () => {
    // With queens on 0 3 1, the square (3, 1) is attacked from rows 1 and 2.
    for (const [row, col, mistake] of [
      [0, 0, 'notAttacker'],
      [1, 3],
      [2, 1],
    ]) {
      const attempt = attemptOf('at=node:0,3,1,0');
      attempt.answer({ kind: 'prune' });
      expect(attempt.stage).toBe('attacker');
      expect(mistakeOf(attempt, { kind: 'attacker', square: square(row, col) })).toBe(mistake);
      expect(attempt.progress.marks).toEqual(mistake ? [] : ['right']);
    }
  });

  test('each wrong place to resume has its own reason', () => {
    // Rows 2 and 1 are in their last column, so the search resumes at (0, 1).
    const attempt = attemptOf('at=node:0,3,3');
    const resume = (row, col) => mistakeOf(attempt, { kind: 'resume', square: square(row, col) });
    expect([resume(3, 0), resume(2, 0), resume(1, 3), resume(0, 0), resume(0, 2)]).toEqual([
      'tooDeep',
      'spentRow',
      'spentRow',
      'tried',
      'skipped',
    ]);
    expect(mistakeOf(attempt, { kind: 'over' })).toBe('openRow');
    expect(resume(0, 1)).toBeUndefined();
    expect(attempt.progress.marks).toEqual(['missed']);
  });

  test('a hint costs the point, but does not hide a mistake', () => {
    const attempt = attemptOf('until=node:0,1');
    attempt.hint();
    attempt.answer({ kind: 'place' });
    expect(mistakeOf(attempt, { kind: 'place' })).toBe('attacked');
    attempt.hint();
    attempt.answer({ kind: 'attacker', square: square(0, 0) });
    attempt.answer({ kind: 'over' });
    attempt.answer({ kind: 'attacker', square: square(0, 0) });
    expect([attempt.stage, attempt.progress.marks]).toEqual([
      'score',
      ['hinted', 'missed', 'right'],
    ]);
  });
});
