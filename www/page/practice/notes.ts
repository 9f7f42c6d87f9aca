// What a learner is told about the exercise itself.
import { html, nothing } from 'lit/html.js';
import { isPlain } from '../../engine/puzzle.js';
import { WORDS } from '../../locales/practice.js';
import { readLink, writeLink } from '../../options/link.js';
import type { Page } from '../view.js';
import { type Exercise, MAX_QUESTIONS, readExercise } from './exercise.js';
import { loadAnswers } from './progress.js';

export interface Unfinished {
  exercise: Exercise;
  answered: number;
}

/** The exercise that was answered last, if it is another one and has questions left. */
export function unfinishedBeside({ options }: Exercise): Unfinished | undefined {
  const last = loadAnswers().at(-1);
  if (!last || last.query === writeLink(options)) return undefined;
  const exercise = readExercise(readLink(last.query));
  const answered = last.progress.marks.length;
  return answered > 0 && answered < exercise.questions.length ? { exercise, answered } : undefined;
}

/** Why the exercise may not be the one expected, if there is a reason. */
export function remarkOn({ remark, setting }: Exercise, page: Page): string | undefined {
  const words = WORDS[page.lang];
  if (remark === 'shortened') return words.shortened(MAX_QUESTIONS);
  if (remark !== 'unsolvable') return undefined;
  return isPlain(setting.puzzle) ? words.unsolvable(setting.puzzle.n) : words.unsolvableBoard;
}

export function notesOn(exercise: Exercise, unfinished: Unfinished | undefined, page: Page) {
  const words = WORDS[page.lang];
  const { pinned, blocked } = exercise.setting.puzzle;
  const offer = ({ exercise: { options, setting, questions }, answered }: Unfinished) =>
    html`<a href=${page.href('practice', options)}>${words.unfinished(setting.puzzle.n, answered, questions.length)}</a>`;
  const notes = [
    unfinished && offer(unfinished),
    pinned.length > 0 && words.pinned,
    blocked.length > 0 && words.blocked,
    remarkOn(exercise, page),
  ].filter(Boolean);
  if (!notes.length) return nothing;
  return html`<div class="card note" role="note">${notes.map((note) => html`<p>${note}</p>`)}</div>`;
}
