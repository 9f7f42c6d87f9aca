import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { NQueensElement } from '../../element/index.js';
import { formatSquares } from '../../engine/board-text.js';
import { maxN } from '../../engine/limits.js';
import { isPlain, type Puzzle, plainPuzzle, runKey } from '../../engine/puzzle.js';
import type { Square } from '../../engine/types.js';
import { WORDS } from '../../locales/board.js';
import { icon } from '../../panels/icons.js';
import { alerts } from '../../panels/notices.js';
import { adoptStyles } from '../../panels/styles.js';
import { optionsOf } from '../figure-options.js';
import toolStyles from '../tool.css?raw';
import type { Page } from '../view.js';
import type { Tool, ToolFactory, ToolRequest } from '../watch/tool.js';
import { answer } from './answer.js';
import styles from './board.css?raw';
import { Completions } from './completions.js';
import { EditBoard } from './edit-board.js';
import { isOnBoard, type Kind, kindAt, withSize } from './edits.js';
import { Paste, type Target } from './paste.js';
import { SheetMaker } from './sheet-maker.js';

const MOST_UNDONE = 200;

export const openEditor: ToolFactory = ({ page, figure }) => new BoardEditor(page, figure);

/** Edits a figure's puzzle, in the figure's place. It outlives being closed, and so does undo. */
class BoardEditor implements Tool {
  #isOpen = false;
  readonly #page: Page;
  readonly #element: NQueensElement;
  readonly #target: Target = { puzzle: () => this.#puzzle(), show: (next) => this.#change(next) };
  readonly #board: EditBoard;
  readonly #history: Puzzle[] = [];
  /** What stands beside the board in place of the tools. */
  #side: Paste | SheetMaker | undefined;
  #count: { key: string; completions: Completions } | undefined;
  #message: (() => string) | undefined;
  /** Where the focus goes after the next render: a square, or a selector in what is on show. */
  #focus: Square | string | undefined;

  constructor(page: Page, element: NQueensElement) {
    adoptStyles(document, toolStyles);
    adoptStyles(document, styles);
    this.#page = page;
    this.#element = element;
    this.#board = new EditBoard(page, this.#target, (square, holds) =>
      this.#say(() => WORDS[page.lang].taken[holds](page.voice.square(square))),
    );
  }

  get hidesFigure(): boolean {
    return this.#isOpen;
  }

  request(request: ToolRequest): void {
    const serve = () => {
      if (request.by === 'link') this.#openPaste();
      else if (request.by === 'size') this.#resize(request.n);
      else if (request.by === 'square') this.#openAt(request.square);
      else if (request.name === 'sheet') this.#openSheet();
      else this.#openWith(undefined, { row: 0, col: 0 });
    };
    // If the engine cannot start, the figure says why.
    if (this.#element.state) serve();
    else this.#element.ready.then(serve, () => {});
  }

  amendLink(options: Map<string, string>): void {
    if (this.#side instanceof Paste) options.set('check', '');
  }

  template(): unknown {
    if (!this.#isOpen) return nothing;
    const words = WORDS[this.#page.lang];
    const side = this.#side;
    const puzzle = this.#board.shown;
    const title = !side
      ? words.title
      : side instanceof Paste
        ? words.paste.title
        : words.sheet.title;
    const leave = side ? () => this.#openWith(undefined, '.tools button') : this.#close;
    return html`<div class="board-editor" @keydown=${this.#key} @paste=${this.#paste}>
      <div class="card position">${this.#board.template()}${answer(this.#page, puzzle, this.#completions(puzzle))}</div>
      <section class="card beside" aria-labelledby="board-editor-title">
        <div class="row"><h2 id="board-editor-title">${title}</h2>
          <div class="actions"><button aria-disabled=${this.#history.length === 0} @click=${this.#undo}>${words.undo}</button>
            <button @click=${leave}>${side ? words.back : words.done}</button>
            <button class=${side ? '' : 'primary'} @click=${this.#play}>${icon('play')}${words.play}</button></div></div>
        ${alerts(this.#message ? [this.#message()] : [])}
        ${side instanceof SheetMaker ? side.template(this.#puzzle()) : (side?.template() ?? this.#tools())}
      </section>
    </div>`;
  }

  rendered(root: ParentNode): void {
    const editor = root.querySelector('.board-editor');
    const focus = this.#focus;
    this.#focus = undefined;
    if (editor) this.#board.rendered(editor);
    if (typeof focus === 'object') this.#board.focus(focus);
    else if (focus)
      (editor ?? this.#element.shadowRoot)?.querySelector<HTMLElement>(focus)?.focus();
  }

  dispose(): void {
    this.#board.dispose();
    this.#side?.dispose();
    this.#count?.completions.dispose();
    this.#side = this.#count = undefined;
  }

  #tools(): TemplateResult {
    const words = WORDS[this.#page.lang];
    const puzzle = this.#puzzle();
    const tool = (kind: Kind) => {
      const choose = () => {
        this.#board.tool = kind;
        this.#say(undefined);
      };
      return html`<button aria-pressed=${this.#board.tool === kind} @click=${choose}>${words.tools[kind]}</button>`;
    };
    return html`<div class="actions">
        <div class="tools" role="group" aria-label=${words.tools.label}>${tool('pinned')}${tool('blocked')}</div>
        <button aria-disabled=${isPlain(puzzle)} @click=${() => this.#change(plainPuzzle(puzzle.n))}>${words.clear}</button>
      </div>
      <p class="hint">${words.hints[this.#board.tool]}</p>
      <p class="hint keys">${words.hints.keys}</p>
      <div class="ways">
        <button @click=${() => this.#openPaste()}><b>${words.paste.title}</b>${words.paste.offer}</button>
        <button @click=${() => this.#openSheet()}><b>${words.sheet.title}</b>${words.sheet.offer}</button>
      </div>`;
  }

  #puzzle(): Puzzle {
    const { n, pinned, blocked } = optionsOf(this.#element, this.#page.lang);
    return { n, pinned, blocked };
  }

  #completions(puzzle: Puzzle): Completions {
    const key = runKey(puzzle, '');
    if (this.#count?.key !== key) {
      this.#count?.completions.dispose();
      this.#count = { key, completions: new Completions(puzzle, this.#page.refresh) };
    }
    return this.#count.completions;
  }

  #openAt(square: Square): void {
    this.#openWith(undefined, square);
    this.#board.tool = 'pinned';
    if (!kindAt(this.#puzzle(), square)) this.#board.toggle(square, 'pinned');
  }

  #openPaste(text?: string): void {
    const show = (puzzle: Puzzle) => {
      this.#change(puzzle);
      // On a phone the board is above the text.
      document.querySelector('.board-editor .position')?.scrollIntoView({ block: 'nearest' });
    };
    this.#openWith(new Paste(this.#page, { ...this.#target, show }, text), 'textarea');
  }

  #openSheet(): void {
    this.#openWith(new SheetMaker(this.#page), '.beside > .actions button');
  }

  /** If squares fall off the board, the editor opens to say so and to offer undo. */
  #resize(n: number): void {
    const before = this.#puzzle();
    const isDropped = (square: Square) => !isOnBoard(square, n);
    const [pins, blocked] = [before.pinned.filter(isDropped), before.blocked.filter(isDropped)];
    this.#change(withSize(before, n));
    if (pins.length + blocked.length === 0) return;
    if (!this.#isOpen) this.#openWith(undefined, undefined);
    const page = this.#page;
    this.#say(() => WORDS[page.lang].dropped(n, pins.map(page.voice.square), blocked.length));
  }

  #openWith(side: Paste | SheetMaker | undefined, focus: Square | string | undefined): void {
    this.#element.pause();
    this.#side?.dispose();
    this.#side = side;
    this.#focus = focus;
    this.#isOpen = true;
    this.#say(undefined);
  }

  #say(message: (() => string) | undefined): void {
    this.#message = message;
    this.#page.refresh();
  }

  #change(next: Puzzle): void {
    const before = this.#puzzle();
    if (runKey(before, '') === runKey(next, '')) return;
    this.#history.push(before);
    this.#history.splice(0, this.#history.length - MOST_UNDONE);
    this.#apply(next);
  }

  #apply({ n, pinned, blocked }: Puzzle): void {
    const element = this.#element;
    const { strategy } = optionsOf(element, this.#page.lang);
    // The old squares go first, because the figure refuses any that do not suit the others.
    for (const name of ['at', 'until', 'pinned', 'blocked']) element.removeAttribute(name);
    if (n > maxN(strategy)) element.removeAttribute('strategy');
    element.setAttribute('n', String(n));
    if (blocked.length) element.setAttribute('blocked', formatSquares(blocked));
    if (pinned.length) element.setAttribute('pinned', formatSquares(pinned));
    if (this.#isOpen) element.pause();
    this.#say(undefined);
  }

  readonly #undo = (): void => {
    const before = this.#history.pop();
    if (before) this.#apply(before);
  };

  readonly #close = (): void => {
    this.dispose();
    this.#isOpen = false;
    this.#focus = '.figure';
    this.#page.refresh();
  };

  readonly #play = (): void => {
    this.#close();
    this.#element.play();
  };

  readonly #key = (event: KeyboardEvent): void => {
    if (event.target instanceof HTMLTextAreaElement) return;
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.code === 'KeyZ';
    if (isUndo) this.#undo();
    else if (event.key === 'Escape') this.#close();
    else return;
    event.preventDefault();
  };

  readonly #paste = (event: ClipboardEvent): void => {
    if (event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    this.#openPaste(event.clipboardData?.getData('text'));
  };
}
