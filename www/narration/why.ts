import type { Attack, TreeNode } from '../engine/snapshot.js';
import type { Square } from '../engine/types.js';
import type { Voice } from '../locales/voice.js';

const MOST_LISTED = 4;

/** Which queens attack a square, and by which test: a sentence, then a line for each queen. */
export function whyOf(square: Square, attacks: readonly Attack[], voice: Voice): string[] {
  const { why } = voice.words;
  const at = voice.square(square);
  if (attacks.length === 0) return [why.free(at)];
  const lines = attacks.slice(0, MOST_LISTED).map(({ from, conflict }) => {
    const measure = {
      column: from.col + voice.base,
      row: from.row + voice.base,
      diagonal: Math.abs(from.row - square.row),
    };
    return why[conflict](voice.square(from), measure[conflict]);
  });
  const others = attacks.length - lines.length;
  return [why.attacked(at), ...lines, ...(others ? [why.more(others)] : [])];
}

/** What became of a node other than the root. `wiped` are the rows that it left no square in. */
export function fateOf(
  node: TreeNode,
  attacks: readonly Attack[],
  wiped: number[],
  voice: Voice,
): string {
  const say = voice.words.node;
  const at = voice.square(node);
  const shown = (rows: number[]) => rows.map((row) => row + voice.base);
  if (node.kind === 'pruned') {
    return attacks.length
      ? say.pruned(at, shown(attacks.map(({ from }) => from.row)))
      : say.wiped(at, shown(wiped));
  }
  if (node.kind !== 'backtracked') return say[node.kind](at);
  return node.nodes === null
    ? say.uncounted(at)
    : say.backtracked(at, node.nodes, node.solutions ?? 0);
}
