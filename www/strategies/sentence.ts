import type { Snapshot } from '../engine/snapshot.js';
import type { Voice } from '../locales/voice.js';

/** What happened at a step that reads alike in most strategies, with the real numbers. */
export function sharedSentence({ event, n, stats, below }: Snapshot, voice: Voice): string {
  const { base } = voice;
  const say = voice.words.steps;
  switch (event.type) {
    case 'start':
      return say.start(n);
    case 'try':
      return say.try(voice.square(event), event.row + base);
    case 'prune': {
      const attackers = event.attackers.map(({ row }) => row + base);
      return below
        ? say.prune(voice.square(event), attackers, voice.number(below))
        : say.pruneLeaf(voice.square(event), attackers);
    }
    case 'place':
      return say.place(voice.square(event));
    case 'solution':
      return say.solution(voice.number(stats.solutions));
    case 'backtrack':
      return say.backtrack(voice.square(event), event.row + base);
    case 'done':
      return stats.solutions ? say.done(n, stats.solutions) : say.doneEmpty(n);
    default:
      throw new Error(`The strategy has no sentence for its step "${event.type}".`);
  }
}
