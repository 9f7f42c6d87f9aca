import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';
import { BadValue } from '../../input/bad-value.js';
import { parseWhole } from '../../input/typed-text.js';
import { WORDS } from '../../locales/learn.js';
import { icon } from '../../panels/icons.js';
import { alerts } from '../../panels/notices.js';
import { adoptStyles } from '../../panels/styles.js';
import { PlayBoard } from '../play-board.js';
import type { Link, Page, View, ViewFactory } from '../view.js';
import { array } from './array.js';
import type { Chapter, ChapterFactory } from './chapter.js';
import { diagonal } from './diagonal.js';
import figureStyles from './figures.css?raw';
import { growth } from './growth.js';
import styles from './learn.css?raw';
import { leftovers } from './leftovers.js';
import { prose } from './parts.js';
import { problem } from './problem.js';
import { promising } from './promising.js';
import { everything, pruning } from './walks.js';

const CHAPTERS = { problem, array, diagonal, everything, promising, pruning, leftovers, growth };
type Name = keyof typeof CHAPTERS;
const NAMES = Object.keys(CHAPTERS) as Name[];

interface Memo {
  solved: Name[];
  saved: Partial<Record<Name, unknown>>;
}

export const openLearn: ViewFactory = (page, link, memo) =>
  new Learn(page, link, memo as Memo | null);

/** The lesson, one chapter at a time. */
class Learn implements View {
  readonly #page: Page;
  readonly #solved: Set<Name>;
  readonly #saved: Memo['saved'];
  #open: { name: Name; board: PlayBoard; chapter: Chapter };
  #problem: BadValue | undefined;
  #hasTurned = false;

  constructor(page: Page, link: Link, memo: Memo | null) {
    adoptStyles(document, styles + figureStyles);
    this.#page = page;
    this.#solved = new Set(memo?.solved);
    this.#saved = { ...memo?.saved };
    let name: Name = 'problem';
    try {
      name = NAMES[parseWhole('chapter', link.get('chapter') ?? '1', 1, NAMES.length) - 1] ?? name;
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      this.#problem = error;
    }
    this.#open = this.#create(name);
  }

  link(): [string, string][] {
    return [['chapter', String(NAMES.indexOf(this.#open.name) + 1)]];
  }

  memo(): Memo {
    const { name, chapter } = this.#open;
    return { solved: [...this.#solved], saved: { ...this.#saved, [name]: chapter.save() } };
  }

  template(): unknown {
    const { lang, voice } = this.#page;
    const words = WORDS[lang];
    const { name, chapter } = this.#open;
    const { paragraphs, code, task, feedback, figure } = chapter.sheet();
    if (feedback.solves) this.#solved.add(name);
    const isSolved = this.#solved.has(name);
    const sheet = html`<div class="reading">
        <h2 tabindex="-1">${words.titles[name]}</h2>
        ${paragraphs.map((paragraph) => html`<p>${prose(paragraph)}</p>`)}${code}
        ${voice.base && name !== 'problem' ? html`<p class="aside">${words.fromZero}</p>` : nothing}
      </div>
      <div class="task card ${isSolved ? 'solved' : ''}">
        <h3>${icon(isSolved ? 'done' : 'trying')}${isSolved ? words.done : words.yourTurn}</h3>
        <p class="goal">${prose(task)}</p>
        <p role="status" class=${feedback.tone ?? 'placed'}>${prose(feedback.text)}</p>
      </div>
      <div class="exhibit ${name}">${figure}</div>
      ${this.#turns(isSolved)}`;
    return html`${alerts(this.#problem ? [voice.words.badValue(this.#problem)] : [])}
      <div class="lesson">${this.#contents()}${keyed(name, sheet)}</div>`;
  }

  rendered(root: HTMLElement): void {
    this.#open.board.rendered(root);
    if (!this.#hasTurned) return;
    this.#hasTurned = false;
    root.querySelector<HTMLElement>('.reading h2')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  dispose(): void {
    this.#open.board.dispose();
  }

  #create(name: Name) {
    const board = new PlayBoard(this.#page);
    const create: ChapterFactory = CHAPTERS[name];
    return { name, board, chapter: create(this.#page, board, this.#saved[name]) };
  }

  #turnTo(name: Name): void {
    if (name === this.#open.name) return;
    this.#saved[this.#open.name] = this.#open.chapter.save();
    this.#open.board.dispose();
    this.#open = this.#create(name);
    this.#problem = undefined;
    this.#hasTurned = true;
    this.#page.refresh();
  }

  #contents(): unknown {
    const words = WORDS[this.#page.lang];
    const entry = (name: Name, index: number) => {
      const isSolved = this.#solved.has(name);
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
