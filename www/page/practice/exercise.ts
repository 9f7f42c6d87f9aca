// The questions of an exercise, read off the engine's steps.

import { formatTarget, parsePosition, START, type Target } from '../../engine/position.js';
import { plainPuzzle } from '../../engine/puzzle.js';
import type { Attack } from '../../engine/snapshot.js';
import type { Square } from '../../engine/types.js';
import { BadValue } from '../../input/bad-value.js';
import { parseWhole } from '../../input/typed-text.js';
import { SearchTrace } from '../../strategies/search-trace.js';
import type { Moment } from '../../trace/moment.js';
import type { Link } from '../view.js';

/** On a phone, the squares of a larger board are too small to press. */
export const SIZES = { min: 1, max: 8 };
/** Enough for every N up to 7 to reach its first solution. */
export const MOST_QUESTIONS = 200;
const DEFAULT_N = 4;

/** `moment` is what the board shows while the question is open. */
export type Question =
  | { kind: 'square'; moment: Moment; square: Square; attacks: Attack[] }
  /** `next` is the square tried next, or null if the search is over. */
  | { kind: 'resume'; moment: Moment; next: Square | null };

export interface Exercise {
  n: number;
  /** The options that set this same exercise. */
  options: [name: string, value: string][];
  questions: Question[];
  /** What the board shows after the last answer. */
  end: Moment;
  /** Bad options, which were left at their defaults. */
  problems: BadValue[];
  /** Why the exercise may not be the one expected. */
  remark?: 'unsolvable' | 'shortened' | 'empty';
}

/** From `at` to `until`, which by default is the next solution, or else the end. */
export async function setExercise(link: Link): Promise<Exercise> {
  const problems: BadValue[] = [];
  const read = async <T>(option: string, parse: (text: string) => T | Promise<T>) => {
    const text = link.get(option);
    try {
      return text === undefined ? undefined : await parse(text);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      problems.push(error.named(option));
      return undefined;
    }
  };
  const n = (await read('n', (text) => parseWhole('n', text, SIZES.min, SIZES.max))) ?? DEFAULT_N;
  const run = new SearchTrace(plainPuzzle(n), 'promising');
  const reach = async (text: string) => {
    const target = parsePosition(text);
    await run.statesAt([target]);
    return target;
  };
  try {
    const [at, until] = [await read('at', reach), await read('until', reach)];
    const exercise = await askBetween(run, at, until);
    if (exercise.questions.length) return { ...exercise, problems };
    return { ...(await askBetween(run)), problems, remark: 'empty' };
  } finally {
    run.dispose();
  }
}

async function askBetween(run: SearchTrace, at?: Target, until?: Target) {
  await run.seek(at ?? START);
  const first = run.moment.step;
  const isAtEnd = () =>
    until ? run.locate(until) >= 0 : run.atSolution && run.moment.step > first;
  const questions: Question[] = [];
  while (questions.length <= MOST_QUESTIONS && !isAtEnd() && run.moment.event.type !== 'done') {
    const question = advance(run, until);
    if (question) questions.push(question);
  }
  const [dropped] = questions.splice(MOST_QUESTIONS);
  const end = dropped?.moment ?? run.moment;
  const isUnsolvable = end.event.type === 'done' && end.stats.solutions === 0;

  const options: Exercise['options'] = [['n', String(run.puzzle.n)]];
  if (at) options.push(['at', formatTarget(at)]);
  if (until) options.push(['until', formatTarget(until)]);
  const remark: Exercise['remark'] = dropped
    ? 'shortened'
    : isUnsolvable
      ? 'unsolvable'
      : undefined;
  return { n: run.puzzle.n, options, questions, end, remark };
}

/** Moves the run on, and gives the question that the move answers, if there is one. */
function advance(run: SearchTrace, until: Target | undefined): Question | undefined {
  const { moment } = run;
  if (moment.event.type === 'try' && moment.inHand) {
    run.step('square', until);
    const { event, attacks } = run.moment;
    const isDecided = event.type === 'place' || event.type === 'prune';
    return isDecided ? { kind: 'square', moment, square: moment.inHand, attacks } : undefined;
  }
  run.step('step');
  const isBacktracking = () => run.moment.event.type === 'backtrack';
  if (!isBacktracking() || moment.event.type === 'backtrack') return undefined;
  // Several rows may run out at once. That is one question.
  while (isBacktracking()) run.step('step');
  return { kind: 'resume', moment, next: run.moment.inHand };
}
