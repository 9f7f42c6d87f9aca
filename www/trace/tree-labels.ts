import type { Status } from '../draw/board-scene.js';
import type { TreeLabels } from '../draw/tree.js';
import type { Voice } from '../locales/voice.js';
import type { Moment } from './moment.js';

export function treeLabelsOf({ fillsRowsInOrder, isTransposed }: Moment, voice: Voice): TreeLabels {
  const line = voice.words.tree[isTransposed ? 'column' : 'row'];
  return {
    // Otherwise a level is the first, second or third queen, in whatever row.
    level: (index) => (fillsRowsInOrder ? line(index + voice.base) : `#${index + 1}`),
    compact: voice.compact,
  };
}

export function legendLabel(status: Status, moment: Moment | undefined, { words }: Voice): string {
  return status === 'pruned' && moment?.testsFullBoards ? words.failed : words.status[status];
}
