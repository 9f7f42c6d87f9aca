import { drawBoard } from '../draw/board.js';
import { layOutBoard } from '../draw/board-layout.js';
import { STILL } from '../draw/motion.js';
import type { Look } from '../draw/theme.js';
import { drawTree } from '../draw/tree.js';
import { AXIS_WIDTH, naturalSize, treeScene } from '../draw/tree-scene.js';
import type { Voice } from '../locales/voice.js';
import type { Surface } from '../surface/surface.js';
import { treeLabelsOf } from '../trace/tree-labels.js';
import { clamp } from '../util/numbers.js';
import type { Size } from './canvas.js';
import { wrapCaption } from './caption.js';
import { drawLegend, LEGEND_HEIGHT, legendWidth } from './legend.js';
import type { Shot } from './shots.js';

const MARGIN = 14;
const SMALLEST_BOARD = 300;
/** A file has room that a panel lacks, for air between the nodes. */
const TREE_SPREAD = 1.25;
const OVERHANG = 60;
const NOTHING: Size = { width: 0, height: 0 };

export interface Style {
  look: Look;
  voice: Voice;
  hasBoard: boolean;
  hasCaption: boolean;
}

export interface Picture extends Size {
  draw(surface: Surface, shot: Shot): void;
}

/** One arrangement with room for any of the shots, so that nothing in a GIF jumps or is cut off. */
export function arrange(shots: readonly Shot[], style: Style): Picture {
  const { look, voice, hasBoard, hasCaption } = style;
  const { colours } = look;
  const most = (measure: (shot: Shot) => number) => Math.ceil(Math.max(...shots.map(measure)));
  const largest = (size: (shot: Shot) => Size) => ({
    width: most((shot) => size(shot).width),
    height: most((shot) => size(shot).height),
  });
  const sceneOf = ({ moment }: Shot) => moment.scene(STILL, voice);
  // Every shot's tree is spread alike, so in a GIF it keeps one scale and old branches stay put.
  const treeSize = ({ tree, moment }: Shot) => {
    const size = tree && naturalSize(tree, moment.n);
    return size
      ? { ...size, width: AXIS_WIDTH + (size.width - AXIS_WIDTH) * TREE_SPREAD }
      : NOTHING;
  };
  const tree = largest(treeSize);
  const boardSize = (shot: Shot) => {
    const scene = sceneOf(shot);
    const wanted = Math.max(SMALLEST_BOARD, tree.height - LEGEND_HEIGHT);
    const side = scene.n * clamp(Math.round(wanted / scene.n), 24, 96);
    const { gutterWidth, stripHeight } = layOutBoard(scene, { x: 0, y: 0, ...NOTHING }, 1);
    return {
      width: side + 20 + scene.gutters.length * gutterWidth,
      height: side + 28 + scene.strips.length * stripHeight,
    };
  };
  const board = hasBoard ? largest(boardSize) : NOTHING;
  const treeLeft = MARGIN + (hasBoard ? board.width + MARGIN : 0);
  const treeRoom = Math.max(tree.width, Math.ceil(legendWidth(voice)) + MARGIN);
  // The subtree that is being pruned is drawn in full, and may reach beyond the nodes.
  const overhangs = ({ moment }: Shot) => moment.event.type === 'prune' && moment.below > 0;
  const treeRight = most((shot) =>
    Math.max(treeRoom, treeSize(shot).width + (overhangs(shot) ? OVERHANG : 0)),
  );
  const width = tree.width ? treeLeft + treeRight + MARGIN : treeLeft;
  const body = Math.max(board.height, tree.height && tree.height + LEGEND_HEIGHT);

  // A wide picture is shown smaller, so its caption is set larger.
  const fontSize = Math.round(clamp(width / 52, 16, 26));
  const lineHeight = fontSize * 1.4;
  const captionOf = ({ moment }: Shot) =>
    hasCaption ? wrapCaption(moment, voice, colours, fontSize, width - 3 * MARGIN) : [];
  const lines = most((shot) => (captionOf(shot).at(-1)?.line ?? -1) + 1);
  const height = Math.ceil(2 * MARGIN + body + (lines && lines * lineHeight + MARGIN / 2));

  const draw = (surface: Surface, shot: Shot) => {
    surface.rect({ x: 0, y: 0, width, height }, { fill: colours.surface });
    if (shot.tree) {
      const box = {
        x: treeLeft,
        y: MARGIN + LEGEND_HEIGHT,
        width: shots.length > 1 ? treeSize(shot).width : treeRoom,
        height: body - LEGEND_HEIGHT,
      };
      const scene = treeScene(shot.tree, shot.moment, box, 1, { zoom: 'fit' });
      drawTree(surface, scene, STILL, look, treeLabelsOf(shot.moment, voice));
      surface.rect({ x: 0, y: 0, width: treeLeft + 1, height }, { fill: colours.surface });
      drawLegend(surface, { x: treeLeft + MARGIN, y: MARGIN + 11 }, voice, colours);
    }
    if (hasBoard) {
      const scene = sceneOf(shot);
      const box = { ...board, x: MARGIN, y: MARGIN, height: body };
      drawBoard(surface, layOutBoard(scene, box, 1), scene, look);
    }
    for (const word of captionOf(shot)) {
      const y = 1.5 * MARGIN + body + (word.line + 0.5) * lineHeight;
      surface.text(word.text, { x: 1.5 * MARGIN + word.x, y }, word.style);
    }
  };
  return { width, height, draw };
}
