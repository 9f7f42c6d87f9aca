import { UNITS } from '../engine/limits.js';
import { parsePosition } from '../engine/position.js';
import type { Unit } from '../engine/types.js';
import { BadValue, checkChoice, checkWhole } from '../input/bad-value.js';
import { listOf, type Options } from '../options/schema.js';
import type { ExportFormat, ExportOptions } from './types.js';

const FORMATS = ['svg', 'png', 'gif'] as const;
export const PICTURE_PANELS = ['board', 'tree', 'code', 'narration'] as const;
export type PicturePanel = (typeof PICTURE_PANELS)[number];

const SHORT_FORMS = { board: 'board', tree: 'tree', both: 'board tree' };
const WIDTHS = { kind: 'size', min: 320, max: 4000 } as const;

/** What `exportAs` was asked for, checked and with its defaults. */
export interface PictureRequest {
  panels: PicturePanel[];
  width: number;
  isSlide: boolean;
  unit: Unit;
  /** The columns of the node whose subtree is unfolded. Undefined if none is. */
  top: number[] | undefined;
}

export function readRequest(
  format: ExportFormat,
  given: ExportOptions,
  options: Options,
): PictureRequest {
  const isGif = checkChoice('format', format, FORMATS) === 'gif';
  const shown = PICTURE_PANELS.filter((panel) => options.panels.includes(panel));
  const usual = given.panel
    ? SHORT_FORMS[checkChoice('panel', given.panel, ['board', 'tree', 'both'] as const)]
    : shown.join(' ') || 'board';
  const names = given.panels ?? `${usual} ${isGif ? 'narration' : ''}`;
  const panels = listOf(PICTURE_PANELS)(String(names), 'panels');

  const isSlide = checkChoice('shape', given.shape ?? 'post', ['post', 'slide']) === 'slide';
  const isSmallBoard = String(panels) === 'board' && options.n <= 8;
  const width = given.width ?? (isSlide ? 960 : isSmallBoard ? 400 : 680);
  const top = topOf(given.tree);
  return {
    panels,
    width: checkWhole('width', width, WIDTHS),
    isSlide,
    unit: checkChoice('unit', given.unit ?? options.unit, UNITS),
    top: panels.includes('tree') ? top : undefined,
  };
}

function topOf(tree = 'shown'): number[] | undefined {
  if (tree === 'shown') return undefined;
  if (tree === 'whole') return [];
  const target = /^node:/.test(tree) && parsePosition(tree, 'tree');
  if (target && 'columns' in target) return target.columns;
  throw new BadValue('tree', tree, { kind: 'choice', choices: ['shown', 'whole', 'node:1,3'] });
}
