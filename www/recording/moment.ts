import type { BoardScene } from '../draw/board-scene.js';
import type { Motion } from '../draw/motion.js';
import { searchScene, statusOf } from '../draw/search-scene.js';
import type { Snapshot } from '../engine/snapshot.js';
import type { Square } from '../engine/types.js';
import { languageOf, WORDS } from '../locales/recording.js';
import { literal, type Voice } from '../locales/voice.js';
import type { Moment } from '../trace/moment.js';
import type { Replay } from './replay.js';
import { snapshotOf } from './snapshot.js';
import { stackOf } from './stack.js';
import { squareOf, verdictSentence } from './verdict.js';

const LANGUAGE_NAMES = { c: 'C', cpp: 'C++', python: 'Python' };

export function momentOf(replay: Replay, step: number): Moment {
  const { recording, steps, listing } = replay;
  const { verdict, transposed, language } = recording;
  const snapshot = snapshotOf(replay, step, transposed);
  const { frames, output } = replay.memory.at(steps.at(step).time);
  const hasFailed = step === steps.last && verdict.kind !== 'right' && verdict.kind !== 'unchecked';
  const isBlamed = hasFailed || step === steps.mistake;
  const running = frames.at(-1)?.line;
  const line = isBlamed && 'line' in verdict ? verdict.line : step < steps.last ? running : 0;
  return {
    ...snapshot,
    output,
    tone: isBlamed ? 'pruned' : statusOf(snapshot),
    fillsRowsInOrder: !transposed,
    scene: (motion) => sceneOf(replay, snapshot, motion),
    sentence: (voice) => sentenceOf(replay, snapshot, voice),
    formula: () => [],
    code: () => ({
      listing,
      active: line ? [line - 1] : [],
      languageName: LANGUAGE_NAMES[language],
    }),
    stack: (voice) => stackOf(replay, step, WORDS[languageOf(voice)].globals),
  };
}

/** Drawn as the search sees it, and turned over afterwards if it goes column by column. */
function sceneOf(replay: Replay, shown: Snapshot, motion: Motion): BoardScene {
  const { transposed } = replay.recording;
  const snapshot = transposed ? snapshotOf(replay, shown.step, false) : shown;
  // The square on which it crashed is still being tried.
  const event =
    snapshot.event.type === 'done' ? ({ type: 'line', line: 0 } as const) : snapshot.event;
  const scene = searchScene({ ...snapshot, event }, motion);
  const turn = <T extends Square>(part: T) => ({
    ...part,
    ...squareOf(part.row, part.col, transposed),
  });
  return {
    ...scene,
    // The program has its own arrays, which the stack shows.
    gutters: [],
    pieces: scene.pieces.map(turn),
    marks: scene.marks.map(turn),
    rings: scene.rings.map(turn),
    rays: scene.rays.map((ray) => ({ ...ray, from: turn(ray.from), to: turn(ray.to) })),
  };
}

function sentenceOf({ recording, steps }: Replay, snapshot: Snapshot, voice: Voice): string {
  const { step, event, inHand, attacks, stats } = snapshot;
  const words = WORDS[languageOf(voice)].steps;
  if (step === steps.mistake || event.type === 'done') {
    const cut = event.type === 'done' && recording.cut ? `${words.cut} ` : '';
    return cut + literal(verdictSentence(recording, { lang: languageOf(voice), base: voice.base }));
  }
  if (event.type === 'line') {
    if (inHand) return words.testing(event.line, voice.square(inHand));
    return words.line(event.line);
  }
  if (event.type === 'solution') return voice.words.steps.solution(voice.number(stats.solutions));
  if (!('col' in event)) return words.start;
  const at = voice.square(event);
  const from = attacks[0] && voice.square(attacks[0].from);
  if (event.type === 'place') return from ? words.placeAttacked(at, from) : words.place(at);
  if (event.type === 'prune') return from ? words.prune(at, from) : words.pruneSafe(at);
  return event.type === 'try' ? words.try(at) : words.backtrack(at);
}
