// The triangles that stand for subtrees: those that were pruned, and those that are folded.
import type { Point, Surface } from '../surface/surface.js';
import { mix } from '../util/numbers.js';
import { during, type Motion } from './motion.js';
import { STAR } from './shapes.js';
import type { Look } from './theme.js';
import { FOLD_WIDTH } from './tree-layout.js';
import { foldHeight, SMALLEST_LABELLED_RADIUS, type Spot, type TreeScene } from './tree-scene.js';

/** The triangle under a node that covers no other node: its height, and the slopes of its sides. */
function freeRoomBelow({ spots, pitch, radius }: TreeScene, apex: Spot, wanted: number) {
  const widest = Math.min(0.45, (pitch.x * 2.5) / wanted);
  const room = { height: wanted, left: widest, right: widest };
  const obstacles = [...spots.values()]
    .map(({ x, y, node }) =>
      node.folded
        ? { x, top: y + radius, bottom: y + pitch.y * 2, reach: (pitch.x * FOLD_WIDTH) / 2 }
        : { x, top: y - radius, bottom: y + radius, reach: radius * 1.2 },
    )
    .filter(({ bottom }) => bottom > apex.y + pitch.y / 2)
    .sort((a, b) => a.top - b.top);
  for (const { x, top, bottom, reach } of obstacles) {
    if (top - apex.y >= room.height) break;
    const side = x < apex.x ? 'left' : 'right';
    const slope = (Math.abs(x - apex.x) - reach) / Math.min(bottom - apex.y, room.height);
    if (slope >= 0) room[side] = Math.min(room[side], slope);
    else room.height = Math.max(top - apex.y - 2, radius * 2);
  }
  return room;
}

/** The subtree that a pruned node would have had: in full at that step, and later as a stub. */
export function drawCutOff(
  surface: Surface,
  scene: TreeScene,
  spot: Spot,
  motion: Motion,
  look: Look,
): void {
  const { pitch, radius, moment } = scene;
  const rows = moment.n - spot.node.depth;
  if (rows === 0) return;
  const fill = look.colours.pruned;
  const wasPresent = motion.previous?.levels.map(({ col }) => col).join() === spot.node.key;
  const isPresent = spot.node.key === scene.present;
  if (!motion.calm && (isPresent || (wasPresent && motion.progress < 1))) {
    const grown = isPresent ? during(motion.progress) : 1;
    const dropped = isPresent ? 0 : during(motion.progress);
    const room = freeRoomBelow(scene, spot, rows * pitch.y + radius);
    const height = room.height * grown;
    const apex = { x: spot.x, y: spot.y + dropped * pitch.y };
    const corner = (slope: number) => ({ x: apex.x + slope * height, y: apex.y + height });
    const outline = [apex, corner(room.right), corner(-room.left)];
    surface.line(outline, { fill, alpha: mix(0.11, 0, dropped) });
    surface.line([...outline, apex], { stroke: fill, dash: 4, alpha: mix(0.55, 0, dropped) });
    if (isPresent) return;
  }
  const height = Math.min(pitch.y - radius * 1.3, radius * 2.4);
  surface.line(triangle(spot, radius * 1.6, height), { fill, alpha: spot.alpha * 0.2 });
}

/** A finished subtree, with its numbers of nodes and of solutions. */
export function drawFold(
  surface: Surface,
  scene: TreeScene,
  spot: Spot,
  look: Look,
  compact: (value: number) => string,
): void {
  const { pitch, radius } = scene;
  const { node, x, y, alpha } = spot;
  const colour = look.colours[node.solutions ? 'solution' : 'backtracked'];
  const height = foldHeight(scene, spot);
  const outline = triangle(spot, Math.min(pitch.x * (FOLD_WIDTH - 0.35), height * 1.3), height);
  surface.line(outline, { fill: colour, alpha: alpha * 0.2 });
  surface.line([...outline, spot], { stroke: colour, width: look.scale, alpha: alpha * 0.7 });
  if (radius < SMALLEST_LABELLED_RADIUS) return;

  const size = Math.min(radius * 1.25, 12 * look.scale);
  const style = { fill: look.colours.muted, size, alpha };
  const line = y + height + size * 0.8;
  surface.text(node.nodes === null ? '\u2026' : compact(node.nodes), { x, y: line }, style);
  if (!node.solutions) return;
  const text = compact(node.solutions);
  const start = x - size * (text.length * 0.3 - 0.5);
  const next = line + size * 1.15;
  surface.shape(STAR, { x: start - size * 0.55, y: next }, size * 0.95, { fill: colour, alpha });
  surface.text(text, { x: start, y: next }, { ...style, fill: colour, bold: true, align: 'left' });
}

function triangle({ x, y }: Point, width: number, height: number): Point[] {
  return [
    { x, y },
    { x: x + width / 2, y: y + height },
    { x: x - width / 2, y: y + height },
  ];
}
