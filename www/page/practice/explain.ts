// Says why, twice: on the board, and in a sentence.
import type { BoardScene } from '../../draw/board-scene.js';
import { STILL } from '../../draw/motion.js';
import { searchScene } from '../../draw/search-scene.js';
import { attacksOn } from '../../engine/attacks.js';
import { type Attack, squaresOf } from '../../engine/snapshot.js';
import type { Words } from '../../locales/practice.js';
import type { Voice } from '../../locales/voice.js';
import type { Moment } from '../../trace/moment.js';
import { bitsOf } from '../../util/bits.js';
import { range } from '../../util/range.js';
import { comparisonRays } from '../play-board.js';
import type { Answer, Attempt, Mistake } from './attempt.js';
import type { Question } from './exercise.js';

export function sceneOf(
  { question, outcome, stage }: Attempt,
  end: Moment,
  base: number,
): BoardScene {
  const scene = searchScene(question?.moment ?? end, STILL, base);
  if (!question) return scene;
  // The last square's attackers would distract from the question of where to go on.
  [scene.rays, scene.rings] = [[], []];
  if (stage === 'attacker')
    scene.pieces = scene.pieces.map((piece) =>
      piece.status === 'trying' ? { ...piece, status: 'pruned' } : piece,
    );
  if (outcome?.kind === 'hint') showHint(scene, question);
  if (outcome?.kind === 'wrong') showMistake(scene, question, outcome.mistake);
  return scene;
}

function dotUntried(scene: BoardScene, { levels }: Moment, onlyRow?: number): void {
  for (const { row, untried } of levels) {
    if (onlyRow !== undefined && row !== onlyRow) continue;
    for (const col of bitsOf(untried)) scene.dots.push({ row, col, colour: 'trying' });
  }
}

function showHint(scene: BoardScene, question: Question): void {
  if (question.kind === 'resume') {
    dotUntried(scene, question.moment);
    return;
  }
  const { square } = question;
  const above = range(square.row).flatMap((row) => range(scene.n).map((col) => ({ row, col })));
  for (const { from } of attacksOn(square, above)) scene.rings.push({ ...from, colour: 'trying' });
}

function showMistake(scene: BoardScene, question: Question, mistake: Mistake): void {
  const chosen = 'square' in mistake ? mistake.square : undefined;
  if (question.kind === 'square') {
    const { square, attacks, moment } = question;
    const attackers = attacks.map(({ from }) => from);
    const others = mistake.kind === 'safe' ? squaresOf(moment.queens) : attackers;
    scene.rays = comparisonRays(square, chosen ? [chosen] : others, attacks);
    for (const { from, attack } of scene.rays)
      scene.rings.push({ ...from, colour: attack ? 'pruned' : 'trying' });
    return;
  }
  if (chosen) scene.rings.push({ ...chosen, colour: 'pruned' });
  if (mistake.kind === 'closed') return;
  const row = 'row' in mistake ? mistake.row : (chosen?.row ?? 0);
  const isSpent = mistake.kind === 'spentRow' || mistake.kind === 'tooDeep';
  for (const col of range(scene.n))
    scene.tints.push({ row, col, colour: isSpent ? 'backtracked' : 'trying' });
  dotUntried(scene, question.moment, row);
}

/** The sentence for what the learner last did. */
export function explain({ question, outcome, stage }: Attempt, words: Words, voice: Voice): string {
  if (outcome?.kind === 'right') return confirm(outcome.question, outcome.answer, words, voice);
  if (!question || stage === 'score') return '';
  if (!outcome) return words.how[stage];
  if (outcome.kind === 'hint') return words.hints[question.kind];
  const { mistake } = outcome;
  const { wrong } = words;
  if ('row' in mistake) return wrong[mistake.kind](mistake.row + voice.base);
  if (question.kind === 'resume')
    return 'square' in mistake && mistake.kind !== 'innocent'
      ? wrong[mistake.kind](voice.square(mistake.square))
      : '';
  const { square, attacks } = question;
  if ('square' in mistake) {
    const { row, col } = mistake.square;
    return wrong.innocent(row + voice.base, square.row - row, Math.abs(square.col - col));
  }
  return attacks[0] ? describeAttack(attacks[0], voice) : wrong.safe(voice.square(square));
}

function confirm(question: Question, answer: Answer, { right }: Words, voice: Voice): string {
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
