// The stored form of a learner's answers.
import { fieldsOf, loadRecord, memoFor, restoreMemo, saveRecord } from '../progress/store.js';
import { MARKS, type Mark, type Progress } from './attempt.js';

const KEY = 'nqueens-practice';
/** A term's homework. Beyond it, the exercise that was answered longest ago is forgotten. */
export const MAX_EXERCISES = 100;

export interface Answers {
  /** The exercise, as its link's query. */
  query: string;
  progress: Progress;
}

function isMark(value: unknown): value is Mark {
  return MARKS.some((mark) => mark === value);
}

function answersIn(value: unknown): Answers | undefined {
  const { query, progress } = fieldsOf(value);
  const { marks, pending, hasPruned } = fieldsOf(progress);
  if (typeof query !== 'string' || !Array.isArray(marks)) return undefined;
  if (!marks.every(isMark) || !isMark(pending)) return undefined;
  return { query, progress: { marks, pending, hasPruned: hasPruned === true } };
}

/** The exercise that was answered last comes last. */
export function loadAnswers(): Answers[] {
  const { exercises } = loadRecord(KEY);
  return Array.isArray(exercises) ? exercises.flatMap((entry) => answersIn(entry) ?? []) : [];
}

export function progressIn(query: string): Progress | undefined {
  return loadAnswers().find((answers) => answers.query === query)?.progress;
}

export function saveAnswers(answers: Answers): void {
  const others = loadAnswers().filter(({ query }) => query !== answers.query);
  saveRecord(KEY, { exercises: [...others, answers].slice(-MAX_EXERCISES) });
}

export function answersMemo(): unknown {
  return memoFor(KEY);
}

/** Takes over the answers in a history entry, unless the device is as far in that exercise. */
export function takeOverAnswers(memo: unknown): void {
  const old = answersIn(restoreMemo(KEY, memo));
  if (!old) return;
  const kept = progressIn(old.query);
  if (!kept || kept.marks.length < old.progress.marks.length) saveAnswers(old);
}
