import type { Snapshot } from '../engine/snapshot.js';
import { squaresOf } from '../engine/snapshot.js';
import { bitsOf } from '../util/bits.js';
import { mix } from '../util/numbers.js';
import { addPuzzle } from './board-puzzle.js';
import { type BoardScene, type Cell, emptyScene, type Status } from './board-scene.js';
import { during, type Motion } from './motion.js';

/** The state of the present node. */
export function statusOf({ event }: Snapshot): Status {
  switch (event.type) {
    case 'prune':
      return 'pruned';
    case 'check':
      return event.safe ? 'placed' : 'pruned';
    case 'backtrack':
    case 'done':
      return 'backtracked';
    case 'solution':
      return 'solution';
    case 'start':
    case 'place':
      return 'placed';
    default:
      return 'trying';
  }
}

/** The colour of a step's accents. One that found something wrong takes that of pruning. */
export function toneOf(snapshot: Snapshot): Status {
  return findsFault(snapshot) ? 'pruned' : statusOf(snapshot);
}

function findsFault({ event }: Snapshot): boolean {
  if (event.type === 'compare') return event.conflict !== null;
  if (event.type === 'lookup') return event.column || event.sum || event.difference;
  if (event.type === 'filter') return event.wiped.length > 0;
  return event.type === 'mask' && event.open.length === 0;
}

/** The queens, marks and attacks at one step of any search. `col[]` counts from `base`. */
export function searchScene(snapshot: Snapshot, motion: Motion, base = 0): BoardScene {
  const scene: BoardScene = { ...emptyScene(snapshot.n), calm: motion.calm };
  addQueens(scene, snapshot, motion, base);
  addRays(scene, snapshot, motion);
  for (const level of snapshot.levels) {
    for (const status of ['pruned', 'backtracked'] as const) {
      for (const col of bitsOf(level[status])) scene.marks.push({ row: level.row, col, status });
    }
  }
  addPuzzle(scene, snapshot.puzzle, snapshot.allowed, base);
  return scene;
}

/** The column of the newest queen, on its way from the square tried before. */
function slidingColumn(row: number, col: number, { previous, progress }: Motion): number {
  const from = previous?.levels.find((level) => level.row === row)?.col ?? col;
  return mix(from, col, during(progress, 0, 0.5));
}

function addQueens(scene: BoardScene, snapshot: Snapshot, motion: Motion, base: number): void {
  const { event, inHand } = snapshot;
  const cells: (Cell | undefined)[] = snapshot.queens.map(() => undefined);
  scene.gutters.push({ title: 'col[]', cells });

  const solved = event.type === 'solution' && !motion.calm;
  const beat = 1 + 0.14 * Math.sin(Math.PI * motion.progress);
  for (const { row, col } of squaresOf(snapshot.queens)) {
    const status = solved ? 'solution' : 'placed';
    const isNew = event.type === 'place' && event.row === row;
    const size = solved ? beat : isNew ? mix(0.85, 1, during(motion.progress, 0.3)) : 1;
    scene.pieces.push({ row, col: isNew ? slidingColumn(row, col, motion) : col, status, size });
    cells[row] = { text: String(col + base), colour: status };
  }
  if (!inHand) return;

  const { row, col } = inHand;
  const status = motion.calm && event.type === 'prune' ? 'trying' : statusOf(snapshot);
  cells[row] = { text: String(col + base), colour: status, ringed: status === 'trying' };
  if (status === 'backtracked') {
    const lift = during(motion.progress);
    scene.pieces.push({ row, col, status, lift });
    scene.marks.push({ row, col, status, alpha: lift });
  } else {
    scene.pieces.push({ row, col: slidingColumn(row, col, motion), status });
  }
}

function addRays(scene: BoardScene, { event, attacks, queens }: Snapshot, motion: Motion): void {
  const reach = during(motion.progress, event.type === 'compare' ? 0 : 0.3);
  const shown = motion.previous?.attacks ?? [];
  for (const { from, to } of attacks) {
    const isOld = shown.some(
      (old) => old.from.row === from.row && old.to.row === to.row && old.to.col === to.col,
    );
    scene.rays.push({ from, to, attack: true, reach: isOld ? 1 : reach });
    scene.rings.push({ ...from, colour: 'pruned' });
  }
  if (event.type === 'compare' && !event.conflict) {
    const from = { row: event.other, col: queens[event.other] ?? 0 };
    scene.rays.push({ from, to: event, attack: false, reach });
    scene.rings.push({ ...from, colour: 'trying' });
  }
}
