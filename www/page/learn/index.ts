import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';
import { BadValue } from '../../input/bad-value.js';
import { parseWhole } from '../../input/typed-text.js';
import { WORDS } from '../../locales/learn.js';
import { icon } from '../../panels/icons.js';
import { alerts } from '../../panels/notices.js';
import { adoptStyles } from '../../panels/styles.js';
import { PlayBoard } from '../play-board.js';
import { Clearing } from '../progress/clearing.js';
import type { Link, Page, View, ViewFactory } from '../view.js';
import { array } from './array.js';
import type { Chapter, ChapterFactory, Feedback } from './chapter.js';
import { diagonal } from './diagonal.js';
import figureStyles from './figures.css?raw';
import { growth } from './growth.js';
import styles from './learn.css?raw';
import { leftovers } from './leftovers.js';
import { prose } from './parts.js';
import { problem } from './problem.js';
import { addToLesson, lessonMemo, loadLesson, takeOverLesson } from './progress.js';
import { promising } from './promising.js';
import { everything, pruning } from './walks.js';

const CHAPTERS = { problem, array, diagonal, everything, promising, pruning, leftovers, growth };
type Name = keyof typeof CHAPTERS;
const NAMES = Object.keys(CHAPTERS) as Name[];

export const openLearn: ViewFactory = (page, link, memo) => {
  takeOverLesson(memo);
  return new Learn(page, link);
};

interface OpenChapter {
  name: Name;
  board: PlayBoard;
  chapter: Chapter;
  /** What the chapter last saved, as JSON. */
  kept: string;
}

/** The lesson, one chapter at a time. */
class Learn implements View {
  readonly #page: Page;
  readonly #clearing: Clearing;
  #open: OpenChapter;
  #problem: BadValue | undefined;
  #hasTurned = false;

  constructor(page: Page, link: Link) {
    adoptStyles(document, styles + figureStyles);
    this.#page = page;
    this.#clearing = new Clearing(page, () => this.#show(this.#open.name));
    const { chapter } = loadLesson();
    let name = NAMES.find((name) => name === chapter);
    try {
      const number = link.get('chapter');
      if (number !== undefined) name = NAMES[parseWhole('chapter', number, 1, NAMES.length) - 1];
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      this.#problem = error;
    }
    this.#open = this.#create(name ?? 'problem');
  }

  link(): [string, string][] {
    return [['chapter', String(NAMES.indexOf(this.#open.name) + 1)]];
  }

  memo(): unknown {
    return lessonMemo();
  }

  menu(): unknown {
    return this.#clearing.menu();
  }

  template(): unknown {
    const { lang, voice } = this.#page;
    const words = WORDS[lang];
    const { name, chapter } = this.#open;
    const { paragraphs, code, task, feedback, figure } = chapter.sheet();
    this.#keep(feedback);
    const { solved } = loadLesson();
    const isSolved = solved.includes(name);
    const sheet = html`<div class="reading">
        <h2 tabindex="-1">${words.titles[name]}</h2>
        ${paragraphs.map((paragraph) => html`<p>${prose(paragraph)}</p>`)}${code}
      </div>
      <div class="task card ${isSolved ? 'solved' : ''}">
        <h3>${icon(isSolved ? 'done' : 'trying')}${isSolved ? words.done : words.yourTurn}</h3>
        <p class="goal">${prose(task)}</p>
        <p role="status" class=${feedback.tone ?? 'placed'}>${prose(feedback.text)}</p>
      </div>
      <div class="exhibit ${name}">${figure}</div>
      ${this.#turns(isSolved)}`;
    return html`${alerts(this.#problem ? [voice.words.badValue(this.#problem)] : [])}
      <div class="lesson">${this.#contents(solved)}${keyed(chapter, sheet)}</div>${this.#clearing.notice()}`;
  }

  rendered(root: HTMLElement): void {
    this.#open.board.rendered(root);
    if (!this.#hasTurned) return;
    this.#hasTurned = false;
    root.querySelector<HTMLElement>('.reading h2')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  dispose(): void {
    this.#keep(this.#open.chapter.sheet().feedback);
    this.#open.board.dispose();
  }

  #create(name: Name): OpenChapter {
    const board = new PlayBoard(this.#page);
    const create: ChapterFactory = CHAPTERS[name];
    const chapter = create(this.#page, board, loadLesson().saved[name]);
    return { name, board, chapter, kept: JSON.stringify(chapter.save()) };
  }

  /** Stores the open chapter, if the learner has changed it. */
  #keep({ solves }: Feedback): void {
    const { name, chapter, kept } = this.#open;
    const saved = chapter.save();
    if (JSON.stringify(saved) === kept) return;
    this.#open.kept = JSON.stringify(saved);
    addToLesson({ chapter: name, solved: solves ? [name] : [], saved: { [name]: saved } });
    this.#clearing.dismiss();
  }

  #show(name: Name): void {
    this.#open.board.dispose();
    this.#open = this.#create(name);
    this.#problem = undefined;
    this.#hasTurned = true;
    this.#page.refresh();
  }

  #turnTo(name: Name): void {
    if (name === this.#open.name) return;
    this.#keep(this.#open.chapter.sheet().feedback);
    addToLesson({ chapter: name });
    this.#page.navigate(() => this.#show(name));
  }

  #contents(solved: string[]): unknown {
    const words = WORDS[this.#page.lang];
    const entry = (name: Name, index: number) => {
      const isSolved = solved.includes(name);
      const label = `${index + 1}. ${words.titles[name]}${isSolved ? ` (${words.done})` : ''}`;
      return html`<button class=${isSolved ? 'solved' : ''} title=${label} aria-label=${label}
        aria-current=${name === this.#open.name ? 'step' : nothing} @click=${() => this.#turnTo(name)}><span>${index + 1}${isSolved ? icon('done') : nothing}</span></button>`;
    };
    return html`<nav class="contents" aria-label=${words.chapters}>${NAMES.map(entry)}</nav>`;
  }

  #turns(isSolved: boolean): unknown {
    const page = this.#page;
    const words = WORDS[page.lang];
    const index = NAMES.indexOf(this.#open.name);
    const [previous, next] = [NAMES[index - 1], NAMES[index + 1]];
    const onward = isSolved ? 'onward primary' : 'onward';
    return html`<div class="turns">
      ${previous ? html`<button aria-label=${words.previous} title=${words.previous} @click=${() => this.#turnTo(previous)}>${icon('back')}</button>` : nothing}
      ${
        next
          ? html`<button class=${onward} @click=${() => this.#turnTo(next)}>${words.next(words.titles[next])}${icon('step')}</button>`
          : html`<a class="onward" href=${page.href('practice')}>${words.practice}</a><a class=${onward} href=${page.href('compare', [['n', '8']])}>${words.compare}</a>`
      }
    </div>`;
  }
}
