// The printed pages: a sheet, its key, and the table of all answers.
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { drawBoard } from '../../../draw/board.js';
import { layOutBoard } from '../../../draw/board-layout.js';
import type { BoardScene } from '../../../draw/board-scene.js';
import { STILL } from '../../../draw/motion.js';
import { searchScene } from '../../../draw/search-scene.js';
import { type Look, PALETTES } from '../../../draw/theme.js';
import { START } from '../../../engine/position.js';
import { squaresOf } from '../../../engine/snapshot.js';
import { WORDS as PRACTICE_WORDS } from '../../../locales/practice.js';
import { WORDS } from '../../../locales/worksheet.js';
import type { Box, Surface } from '../../../surface/surface.js';
import { SvgSurface } from '../../../surface/svg.js';
import type { Moment } from '../../../trace/moment.js';
import { range } from '../../../util/range.js';
import type { Page } from '../../view.js';
import { classLink } from '../class-link.js';
import type { Exercise } from '../exercise.js';
import { momentAt } from '../setting.js';
import { answersTo, COUNTS } from './answers.js';
import { openingOf } from './calls.js';
import { drawForkTree } from './fork-tree.js';

/** In CSS pixels. With the text they fill a page that suits both A4 and US Letter. */
const BOARD = { width: 224, height: 192 };
const TREE = { width: 690, height: 430 };

export interface Batch {
  exercises: Exercise[];
  isKey: boolean;
  /** Given for variants. */
  seed?: number;
}

export function worksheetPages(batch: Batch, page: Page): TemplateResult[] {
  const sheets = batch.exercises.map((exercise, index) => sheet(exercise, index, batch, page));
  return batch.isKey && batch.seed ? [answerTable(batch, page), ...sheets] : sheets;
}

function picture(
  size: { width: number; height: number },
  title: string,
  page: Page,
  draw: (surface: Surface, box: Box, look: Look) => void,
): unknown {
  const surface = new SvgSurface();
  const look = { colours: PALETTES.light, scale: 1, base: page.voice.base };
  draw(surface, { x: 0, y: 0, ...size }, look);
  return unsafeHTML(surface.toFile(size.width, size.height, title, page.lang));
}

/** A photocopier drops the squares' pale colours, so they get lines too. */
function drawRuledBoard(surface: Surface, box: Box, scene: BoardScene, look: Look): void {
  const layout = layOutBoard(scene, box, look.scale);
  drawBoard(surface, layout, scene, look);
  const { x, y, cell, side } = layout;
  const lines = range(scene.n + 1)
    .map((index) => index * cell)
    .flatMap((at) => [x + at, y, x + at, y + side, x, y + at, x + side, y + at]);
  surface.segments(lines, { stroke: look.colours.muted, width: 0.5 });
}

/** It is typed from paper, so it leaves out the lecturer's theme. */
function shortLink(exercise: Exercise, page: Page): string {
  return classLink(exercise, page).replace(/&theme=\w+/, '');
}

function board(caption: string, scene: BoardScene, page: Page): TemplateResult {
  return html`<figure><figcaption>${caption}</figcaption>${picture(BOARD, caption, page, (surface, box, look) => drawRuledBoard(surface, box, scene, look))}</figure>`;
}

/** The queens that stand and the squares already tried, without the square in hand. */
function standingScene(moment: Moment, base: number): BoardScene {
  const inHand = moment.event.type === 'prune' ? moment.inHand : null;
  const scene = searchScene({ ...moment, inHand: null, attacks: [] }, STILL, base);
  if (inHand) scene.marks.push({ ...inHand, status: 'pruned' });
  return scene;
}

function blankScene({ setting: { puzzle } }: Exercise): BoardScene {
  const cells = range(puzzle.n).map(() => ({ text: '', colour: 'muted' }) as const);
  return { ...searchScene(momentAt(puzzle, START), STILL), gutters: [{ title: 'col[]', cells }] };
}

function columnList(columns: number[], { voice }: Page): string {
  return `[${columns.map((col) => col + voice.codeBase).join(', ')}]`;
}

function whereToStop(exercise: Exercise, page: Page): string {
  const words = WORDS[page.lang].stop;
  const { end, questions } = exercise;
  const last = questions.findLast((question) => question.kind === 'square');
  if (end.event.type === 'solution') return words.solutions(answersTo(exercise).solutions.length);
  if (end.event.type === 'done' || !last) return words.end;
  const columns = [...squaresOf(last.moment.queens), last.square].map(({ col }) => col);
  return words.node(columnList(columns, page));
}

function sheet(exercise: Exercise, index: number, { isKey, seed }: Batch, page: Page) {
  const words = WORDS[page.lang];
  const { voice } = page;
  const { puzzle } = exercise.setting;
  const { turn, counts, solutions } = answersTo(exercise);
  const answer = (moment: Moment) =>
    isKey ? standingScene(moment, voice.codeBase) : blankScene(exercise);
  const blank = (label: string, value: unknown) =>
    html`<div>${label}<span>${isKey ? value : nothing}</span></div>`;
  const opening = openingOf(exercise);
  const rules = [
    words.task(puzzle.n),
    opening.stats.tries > 1 && words.underWay,
    whereToStop(exercise, page),
    puzzle.pinned.length > 0 && PRACTICE_WORDS[page.lang].pinned,
    puzzle.blocked.length > 0 && PRACTICE_WORDS[page.lang].blocked,
  ];
  const found = solutions.map((columns) => columnList(columns, page)).join('  ') || words.none;
  const address = shortLink(exercise, page);
  return html`<article>
    <div class="heading">
      <h2>${isKey ? words.keyTitle : words.title}</h2>
      ${seed ? html`<b>${words.variant(index + 1)}</b>` : nothing}
      ${isKey ? nothing : blank(words.name, '')}
    </div>
    <p>${rules.filter(Boolean).join(' ')}</p>
    <p><b>1.</b> ${words.steps.tree}</p>
    ${picture(TREE, voice.words.tree.title, page, (surface, box, look) => drawForkTree(surface, box, exercise, isKey, look, voice))}
    <p><b>2.</b> ${words.steps.boards}</p>
    <div class="boards">
      ${board(words.boards.start, standingScene(opening, voice.codeBase), page)}
      ${turn && turn !== opening ? board(words.boards.turn, answer(turn), page) : nothing}
      ${board(words.boards.end, answer(exercise.end), page)}
    </div>
    <div class="counts"><b>3.</b>${COUNTS.map((name) => blank(words.counts[name], counts[name]))}${blank(words.solutions, found)}</div>
    <p class="source">${words.online} <a href=${address}>${address}</a>${seed ? ` · ${words.seedOf(seed)}` : nothing}</p>
  </article>`;
}

function answerTable({ exercises, seed = 0 }: Batch, page: Page): TemplateResult {
  const words = WORDS[page.lang];
  const row = (exercise: Exercise, index: number) => {
    const { counts, solutions } = answersTo(exercise);
    const address = shortLink(exercise, page);
    return html`<tr><th>${index + 1}</th><td>${solutions.map((columns) => columnList(columns, page))}</td>
      ${COUNTS.map((name) => html`<td>${counts[name]}</td>`)}<td class="source"><a href=${address}>${address}</a></td></tr>`;
  };
  const titles = [
    words.variantColumn,
    'col[]',
    ...COUNTS.map((name) => words.counts[name]),
    words.link,
  ];
  return html`<article class="summary">
    <div class="heading"><h2>${words.keyTitle}</h2><b>${words.seedOf(seed)}</b></div>
    <table><thead><tr>${titles.map((title) => html`<th>${title}</th>`)}</tr></thead><tbody>${exercises.map(row)}</tbody></table>
  </article>`;
}
