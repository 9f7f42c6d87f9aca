// The questions of an exercise, read off the engine's steps.

import { START, type Target } from '../../engine/position.js';
import { plainPuzzle } from '../../engine/puzzle.js';
import type { Attack } from '../../engine/snapshot.js';
import type { Square } from '../../engine/types.js';
import type { BadValue } from '../../input/bad-value.js';
import type { SearchTrace } from '../../strategies/search-trace.js';
import type { Moment } from '../../trace/moment.js';
import type { Link } from '../view.js';
import { formatSetting, readSetting, type Setting, withRunAt } from './setting.js';

/** Enough for every N up to 7 to reach its first solution. */
export const MOST_QUESTIONS = 200;

/** `moment` is what the board shows while the question is open. */
export type Question =
  | { kind: 'square'; moment: Moment; square: Square; attacks: Attack[] }
  /** `next` is the square tried next, or null if the search is over. */
  | { kind: 'resume'; moment: Moment; next: Square | null };

export interface Exercise {
  setting: Setting;
  /** The options that set this same exercise. */
  options: [name: string, value: string][];
  questions: Question[];
  /** What the board shows after the last answer. */
  end: Moment;
  /** Why the exercise may not be the one expected. */
  remark?: 'unsolvable' | 'shortened' | 'empty';
}

/** Always one with questions. `problems` are bad options, which were left at their defaults. */
export function setExercise(link: Link): Exercise & { problems: BadValue[] } {
  const { setting, problems } = readSetting(link);
  const asked = exerciseFor(setting);
  if (asked.questions.length) return { ...asked, problems };
  const { puzzle } = setting;
  const whole = exerciseFor({ puzzle });
  const fallback = whole.questions.length ? whole : exerciseFor({ puzzle: plainPuzzle(puzzle.n) });
  return { ...fallback, problems, remark: 'empty' };
}

/** It has no questions if its range is empty. */
export function exerciseFor(setting: Setting): Exercise {
  const asked = withRunAt(setting.puzzle, setting.at ?? START, (run) =>
    askUntil(run, setting.until),
  );
  return { setting, options: formatSetting(setting), ...asked };
}

function askUntil(run: SearchTrace, until: Target | undefined) {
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
  const remark: Exercise['remark'] = dropped
    ? 'shortened'
    : isUnsolvable
      ? 'unsolvable'
      : undefined;
  return { questions, end, remark };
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
