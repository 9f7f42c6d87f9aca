// One learner's way through an exercise. No DOM.
import type { Attack } from '../../engine/snapshot.js';
import type { Square } from '../../engine/types.js';
import { hasBit } from '../../util/bits.js';
import type { Question } from './exercise.js';

export type Answer =
  { kind: 'place' | 'prune' | 'over' } | { kind: 'attacker' | 'resume'; square: Square };

/** Why an answer is wrong. `square` is the one that the learner chose. */
export type Mistake =
  | { kind: 'attacked'; attack: Attack }
  | { kind: 'safe'; tried: Square }
  | { kind: 'notAttacker'; square: Square; tried: Square }
  | { kind: 'closed' | 'tooDeep' | 'tried' | 'skipped'; square: Square }
  /** `row` has no column left, or still has one. */
  | { kind: 'spentRow' | 'openRow'; row: number; square?: Square };

/** `right` is right at the first go, without a hint. */
export const MARKS = ['right', 'hinted', 'missed'] as const;
export type Mark = (typeof MARKS)[number];

/** Plain data, and a stored format: see `progress.ts`. */
export interface Progress {
  /** One for each question that has been answered. */
  marks: Mark[];
  /** The mark that the open question will get. */
  pending: Mark;
  /** The learner has rightly said "prune", and has yet to name a queen. */
  hasPruned: boolean;
}

/** What the learner is asked for. */
export type Stage = 'verdict' | 'attacker' | 'resume' | 'score';

export class Attempt {
  progress: Progress;
  /** What the last action led to. */
  outcome:
    | { kind: 'hint' }
    | { kind: 'wrong'; mistake: Mistake }
    | { kind: 'right'; question: Question; answer: Answer }
    | undefined;

  constructor(
    readonly questions: readonly Question[],
    progress: Progress = { marks: [], pending: 'right', hasPruned: false },
  ) {
    // Stored answers may be damaged. They must not lead to a question without a right answer.
    const marks = progress.marks.slice(0, questions.length);
    const open = questions[marks.length];
    const hasPruned = progress.hasPruned && open?.kind === 'square' && open.attacks.length > 0;
    this.progress = { ...progress, marks, hasPruned };
  }

  get question(): Question | undefined {
    return this.questions[this.progress.marks.length];
  }

  get stage(): Stage {
    if (!this.question) return 'score';
    if (this.question.kind === 'resume') return 'resume';
    return this.progress.hasPruned ? 'attacker' : 'verdict';
  }

  /** An answer to another kind of question is ignored. Naming a queen implies "prune". */
  answer(answer: Answer): void {
    const { question, progress, stage } = this;
    if (!question || !ACCEPTED_ANSWERS[stage].includes(answer.kind)) return;
    const mistake = mistakeIn(answer, question);
    if (mistake) {
      this.progress = { ...progress, pending: 'missed' };
      this.outcome = { kind: 'wrong', mistake };
      return;
    }
    this.outcome = { kind: 'right', question, answer };
    this.progress =
      answer.kind === 'prune'
        ? { ...progress, hasPruned: true }
        : { marks: [...progress.marks, progress.pending], pending: 'right', hasPruned: false };
  }

  hint(): void {
    if (!this.question) return;
    if (this.progress.pending === 'right') this.progress = { ...this.progress, pending: 'hinted' };
    this.outcome = { kind: 'hint' };
  }

  count(mark: Mark): number {
    return this.progress.marks.filter((other) => other === mark).length;
  }
}

const ACCEPTED_ANSWERS: Record<Stage, Answer['kind'][]> = {
  verdict: ['place', 'prune', 'attacker'],
  attacker: ['attacker'],
  resume: ['resume', 'over'],
  score: [],
};

function mistakeIn(answer: Answer, question: Question): Mistake | undefined {
  const square = 'square' in answer ? answer.square : undefined;
  if (question.kind === 'square') {
    const { attacks, square: tried } = question;
    const [attack] = attacks;
    if (answer.kind === 'place') return attack && { kind: 'attacked', attack };
    if (!attack) return { kind: 'safe', tried };
    if (!square || attacks.some(({ from }) => from.row === square.row)) return undefined;
    return { kind: 'notAttacker', square, tried };
  }
  const { next, moment } = question;
  if (!square) return next ? { kind: 'openRow', row: next.row } : undefined;
  if (!hasBit(moment.allowed[square.row] ?? 0, square.col)) return { kind: 'closed', square };
  if (square.row >= moment.levels.length) return { kind: 'tooDeep', square };
  if (!next || square.row > next.row) return { kind: 'spentRow', row: square.row, square };
  if (square.row < next.row) return { kind: 'openRow', row: next.row, square };
  if (square.col === next.col) return undefined;
  return { kind: square.col < next.col ? 'tried' : 'skipped', square };
}
