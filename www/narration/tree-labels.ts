import type { TreeLabels } from '../draw/tree.js';
import type { Strategy } from '../engine/types.js';
import type { Voice } from '../locales/voice.js';

export function treeLabelsOf(strategy: Strategy, voice: Voice): TreeLabels {
  return {
    // With `forward` a level is the first, second or third queen, in whatever row.
    level: (index) =>
      strategy === 'forward' ? `#${index + 1}` : voice.words.tree.row(index + voice.base),
    compact: voice.compact,
  };
}
