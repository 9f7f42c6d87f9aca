// Chapter 2: the board and `col[]` are the same thing.
import { html } from 'lit/html.js';
import { squaresOf } from '../../engine/snapshot.js';
import type { Square } from '../../engine/types.js';
import { WORDS } from '../../locales/learn-board.js';
import { selectField } from '../../panels/select.js';
import { range } from '../../util/range.js';
import { type ChapterFactory, type Feedback, LESSON_N as N } from './chapter.js';
import { solutionOf } from './facts.js';
import { judgedScene } from './parts.js';

const CHOICES = Object.fromEntries(range(N).map((col) => [col, String(col)]));

export const array: ChapterFactory = (page, board, saved) => {
  let columns = (saved as number[] | undefined) ?? range(N).map(() => 1);
  let moved: Square | undefined;
  const goal = solutionOf(N, 2).map(({ col }) => col);
  const press = (square: Square) => {
    columns = columns.with(square.row, square.col);
    moved = square;
    page.refresh();
  };

  const sheet = () => {
    const words = WORDS[page.lang].array;
    const { base } = page.voice;
    const { scene, isSolution } = judgedScene(N, squaresOf(columns));
    const tone = isSolution ? 'solution' : 'placed';
    const cells = columns.map(
      (col, row) =>
        ({
          text: String(col),
          colour: tone,
          filled: row === moved?.row && !isSolution,
        }) as const,
    );
    scene.gutters.push({ title: 'col[]', cells });
    // Attacks are not this chapter's subject, so their lines stay faint.
    scene.calm = true;

    const feedback = (): Feedback => {
      if (columns.join() === goal.join()) return { text: words.solved, tone, solves: true };
      if (!moved) return { text: words.start };
      const { row, col } = moved;
      return { text: words.moved(`col[${row}] = ${col}`, row + base, col + base) };
    };
    const field = (col: number, row: number) =>
      html`<label><code>col[${row}]</code>${selectField(`col[${row}]`, CHOICES, String(col), (value) => press({ row, col: Number(value) }))}</label>`;
    return {
      paragraphs: words.text,
      task: words.task(`{${goal.join(',\u00a0')}}`),
      feedback: feedback(),
      figure: html`<div class="card stage">${board.template({ scene, press })}
        <div class="entries ${tone}">${columns.map(field)}</div>
      </div>`,
    };
  };
  return { sheet, save: () => columns };
};
