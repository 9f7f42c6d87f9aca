// Says in a sentence why an answer is right or wrong.
import type { Attack } from '../../engine/snapshot.js';
import type { Words } from '../../locales/practice.js';
import type { Voice } from '../../locales/voice.js';
import type { Answer, Attempt, Mistake } from './attempt.js';
import type { Question } from './exercise.js';

/** The sentence for what the learner last did. */
export function explain({ question, outcome, stage }: Attempt, words: Words, voice: Voice): string {
  if (outcome?.kind === 'right')
    return describeRightAnswer(outcome.question, outcome.answer, words, voice);
  if (!question || stage === 'score') return '';
  if (!outcome) return words.how[stage];
  if (outcome.kind === 'hint') return words.hints[question.kind];
  return describeMistake(outcome.mistake, words, voice);
}

function describeMistake(mistake: Mistake, { wrong }: Words, voice: Voice): string {
  switch (mistake.kind) {
    case 'attacked':
      return describeAttack(mistake.attack, voice);
    case 'safe':
      return wrong.safe(voice.square(mistake.tried));
    case 'notAttacker': {
      const { square: queen, tried } = mistake;
      const [rows, cols] = [tried.row - queen.row, Math.abs(tried.col - queen.col)];
      return wrong.notAttacker(queen.row + voice.base, rows, cols);
    }
    case 'spentRow':
    case 'openRow':
      return wrong[mistake.kind](mistake.row + voice.base);
    default:
      return wrong[mistake.kind](voice.square(mistake.square));
  }
}

function describeRightAnswer(
  question: Question,
  answer: Answer,
  { right }: Words,
  voice: Voice,
): string {
  if (question.kind === 'resume')
    return question.next ? right.resumed(question.next.row + voice.base) : right.over;
  const at = voice.square(question.square);
  if (answer.kind === 'place') return right.placed(at);
  const named = 'square' in answer ? answer.square.row : undefined;
  const attack = question.attacks.find(({ from }) => from.row === named);
  return attack ? describeAttack(attack, voice) : right.pruned(at);
}

function describeAttack({ from, to, conflict }: Attack, voice: Voice): string {
  const { compareColumn, compareDiagonal } = voice.words.steps;
  const [at, other] = [voice.square(to), from.row + voice.base];
  return conflict === 'column'
    ? compareColumn(at, other, to.col + voice.base)
    : compareDiagonal(at, other, to.row - from.row);
}
