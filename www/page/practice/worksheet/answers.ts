// What a sheet asks for, and its key gives. No DOM.
import { squaresOf } from '../../../engine/snapshot.js';
import type { Moment } from '../../../trace/moment.js';
import type { Exercise } from '../exercise.js';
import { openingOf } from './calls.js';

export const COUNTS = ['tries', 'prunes', 'backtracks'] as const;

export interface SheetAnswers {
  /** Just before the first one, if the range has one. */
  beforeBacktrack: Moment | undefined;
  /** The columns of each solution that is found within the range. */
  solutions: number[][];
  counts: Record<(typeof COUNTS)[number], number>;
}

export function answersTo(exercise: Exercise): SheetAnswers {
  const { questions, end } = exercise;
  const opening = openingOf(exercise);
  const squares = questions.filter((question) => question.kind === 'square');
  const later = [...questions.slice(1).map(({ moment }) => moment), end];
  return {
    beforeBacktrack: questions.find(({ kind }) => kind === 'resume')?.moment,
    solutions: later
      .filter(({ event }) => event.type === 'solution')
      .map(({ queens }) => squaresOf(queens).map(({ col }) => col)),
    counts: {
      tries: squares.length,
      prunes: squares.filter(({ attacks }) => attacks.length > 0).length,
      backtracks: end.stats.backtracks - opening.stats.backtracks,
    },
  };
}
