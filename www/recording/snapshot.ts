// The board at one step of a recording.
import { allowedSquares, attacksOn, openSquares, unprunedNodes } from '../engine/attacks.js';
import { plainPuzzle } from '../engine/puzzle.js';
import type { Level, Snapshot } from '../engine/snapshot.js';
import type { Attacker, TraceState } from '../engine/types.js';
import type { Replay } from './replay.js';
import { type Node, pathTo, squareOf } from './steps.js';

/** The queens on the board, and the square in hand or just placed with the attacks on it. */
function boardAt({ steps }: Replay, step: number, transposed: boolean) {
  const { node, move } = steps.at(step);
  const path = pathTo(node).slice(1);
  const squares = path.map(({ depth, col }) => squareOf(depth, col, transposed));
  const square = squares.at(-1) ?? { row: 0, col: 0 };
  const isInHand = path.length > 0 && (node.decided > step || node.left <= step);
  const isDecision = move === 'place' || move === 'prune';
  return {
    square,
    placed: isInHand ? squares.slice(0, -1) : squares,
    inHand: isInHand ? square : null,
    attacks: isDecision ? attacksOn(square, squares.slice(0, -1)) : [],
  };
}

export function stateOf(
  replay: Replay,
  step: number,
  transposed = replay.recording.transposed,
): TraceState {
  const { n, steps } = replay;
  const { move, line = 0 } = steps.at(step);
  const { square, placed, attacks } = boardAt(replay, step, transposed);
  const queens: TraceState['queens'] = Array(n).fill(null);
  for (const { row, col } of placed) queens[row] = col;

  const event = (): TraceState['event'] => {
    if (step === 0 || step === steps.last) return { type: step ? 'done' : 'start' };
    if (!move) return { type: 'line', line };
    if (move === 'solution') return { type: move };
    if (move !== 'prune') return { type: move, ...square };
    const attackers = attacks.map(({ from, conflict }) => ({ row: from.row, conflict }));
    return { type: move, ...square, attackers: attackers as Attacker[] };
  };
  const stats = {
    tries: steps.count('try', step),
    comparisons: 0,
    prunes: steps.count('prune', step),
    placements: steps.count('place', step),
    solutions: steps.count('solution', step),
    backtracks: steps.count('backtrack', step),
  };
  return { n, strategy: null, step, event: event(), queens, stats };
}

export function snapshotOf(replay: Replay, step: number, transposed: boolean): Snapshot {
  const { n, steps, recording } = replay;
  const state = stateOf(replay, step, transposed);
  const { placed, inHand, attacks } = boardAt(replay, step, transposed);
  const path = pathTo(steps.at(step).node);
  const entered = path.filter(
    ({ children, left }) => left > step && children.some(({ tried }) => tried <= step),
  );
  const size = (depth: number) => unprunedNodes(n, n - 1 - depth);

  // Whatever lies in a finished subtree, and was not tried, was skipped.
  const finished = entered.flatMap(({ children }) => children.filter(({ left }) => left <= step));
  const unfinished = path.filter(({ left }) => left > step).length;
  const isOver = step === steps.last && path.length === 1 && recording.moves && !recording.cut;
  const passed = isOver
    ? size(-1)
    : finished.reduce((sum, { depth }) => sum + size(depth), unfinished);

  const puzzle = plainPuzzle(n);
  return {
    ...state,
    puzzle,
    allowed: allowedSquares(puzzle),
    levels: isOver
      ? []
      : entered.map((node) => levelOf(node, path[node.depth + 2], step, transposed)),
    inHand,
    attacks,
    open: openSquares(n, placed),
    skipped: Math.max(0, passed - state.stats.tries - 1),
    unpruned: size(-1),
    below: size(path.length - 2) - 1,
  };
}

function levelOf(
  { children, depth }: Node,
  present: Node | undefined,
  step: number,
  transposed: boolean,
): Level {
  const mask = (includes: (child: Node) => boolean) =>
    children.reduce(
      (bits, child) =>
        child !== present && includes(child) ? (bits | (1 << child.col)) >>> 0 : bits,
      0,
    );
  return {
    // A level that fills a column is no row of the board.
    row: transposed ? -1 : depth + 1,
    col: present?.col ?? null,
    pruned: mask(({ left, isPlaced }) => left <= step && !isPlaced),
    backtracked: mask(({ left, isPlaced }) => left <= step && isPlaced),
    untried: mask(({ tried }) => tried > step),
    cols: 0,
    left: 0,
    right: 0,
    open: 0,
  };
}
