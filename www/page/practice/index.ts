import { html, nothing } from 'lit/html.js';
import { belongsToControl, letterOf } from '../../element/keys.js';
import type { Square } from '../../engine/types.js';
import type { BadValue } from '../../input/bad-value.js';
import { WORDS } from '../../locales/practice.js';
import { writeLink } from '../../options/link.js';
import { hasModifier } from '../../panels/keys.js';
import { isSameSquare } from '../../panels/model.js';
import { alerts } from '../../panels/notices.js';
import { adoptStyles } from '../../panels/styles.js';
import { applyPreferences, setAttributes } from '../figure-attributes.js';
import { PlayBoard } from '../play-board.js';
import type { Link, Page, View, ViewFactory } from '../view.js';
import { Attempt, type Progress } from './attempt.js';
import { type Exercise, MOST_QUESTIONS, setExercise } from './exercise.js';
import { sceneOf } from './explain.js';
import styles from './practice.css?raw';
import { type Choice, choicesOf, progressBar, questionCard, scoreCard } from './quiz.js';
import { Setup } from './setup.js';

interface Memo {
  /** Which exercise the progress is in. */
  query: string;
  progress: Progress;
}

export const openPractice: ViewFactory = (page, link, memo) =>
  new Practice(page, link, memo as Memo | null);

/** The learner is the algorithm. */
class Practice implements View {
  readonly #page: Page;
  readonly #opening: { link: Link; memo: Memo | null };
  readonly #board: PlayBoard;
  readonly #setup: Setup;
  readonly #tree = document.createElement('n-queens');
  readonly #lifetime = new AbortController();
  #work: { exercise: Exercise; attempt: Attempt } | undefined;
  #faults = { problems: [] as BadValue[], isEmpty: false, isTyped: false };
  /** Changes wait for each other, so that each builds on the one before. */
  #setting: Promise<void>;
  #movesFocus = false;

  constructor(page: Page, link: Link, memo: Memo | null) {
    adoptStyles(document, styles);
    this.#page = page;
    this.#opening = { link, memo };
    this.#board = new PlayBoard(page);
    this.#setup = new Setup(page, (option, text) => {
      this.#setting = this.#setting.then(() => this.#change(option, text));
    });
    this.#tree.setAttribute('panels', 'tree');
    // Its nodes would seek, and give the answers away.
    this.#tree.inert = true;
    document.addEventListener('keydown', this.#keyDown, { signal: this.#lifetime.signal });
    this.#setting = this.#set(link);
  }

  link(): Iterable<readonly [string, string]> {
    return this.#work?.exercise.options ?? this.#opening.link;
  }

  memo(): Memo | null {
    if (!this.#work) return this.#opening.memo;
    return { query: writeLink(this.link()), progress: this.#work.attempt.progress };
  }

  template(): unknown {
    if (!this.#work) return nothing;
    const page = this.#page;
    const words = WORDS[page.lang];
    const { exercise, attempt } = this.#work;
    const { n, end, remark } = exercise;
    const { question } = attempt;
    const faults = this.#faults.problems.map(page.voice.words.badValue);
    if (this.#faults.isEmpty) faults.push(words.empty);
    const note =
      (remark === 'shortened' && words.shortened(MOST_QUESTIONS)) ||
      (remark === 'unsolvable' && words.unsolvable(n));
    // The old position may not exist on the new board, so it goes first.
    if (this.#tree.getAttribute('n') !== String(n)) this.#tree.removeAttribute('at');
    setAttributes(this.#tree, { n, at: (question?.moment ?? end).step });
    const play = { scene: sceneOf(attempt, end), press: question && this.#press };
    // A message stands where its cause is: a link's at the top, a field's by the field.
    const [ofLink, ofFields] = this.#faults.isTyped ? [[], faults] : [faults, []];
    return html`${alerts(ofLink)}<div class="exercise">
      <div class="card stage">${progressBar(attempt, page)}${this.#board.template(play)}</div>
      <div class="card quiz">${question ? questionCard(attempt, page, this.#act) : scoreCard(attempt, exercise, page, this.#again)}</div>
      ${note ? html`<p class="card note" role="note">${note}</p>` : nothing}
      ${applyPreferences(this.#tree, page)}${this.#setup.template(exercise, ofFields)}
    </div>`;
  }

  rendered(root: HTMLElement): void {
    this.#board.rendered(root);
    if (!this.#movesFocus) return;
    this.#movesFocus = false;
    const question = this.#work?.attempt.question;
    const level = question?.kind === 'resume' && question.moment.levels.at(-1);
    if (level) this.#board.focus({ row: level.row, col: level.col ?? 0 });
    else
      root.querySelector<HTMLElement>('.answers button, .score h2')?.focus({ preventScroll: true });
  }

  dispose(): void {
    this.#lifetime.abort();
    this.#board.dispose();
  }

  /** A bad link falls back to the defaults. A bad change leaves the exercise as it is. */
  async #set(link: Link): Promise<void> {
    const exercise = await setExercise(link);
    if (this.#lifetime.signal.aborted) return;
    const { problems, remark, options, questions } = exercise;
    this.#faults = { problems, isEmpty: remark === 'empty', isTyped: Boolean(this.#work) };
    if (!this.#work || !(problems.length || remark === 'empty')) {
      const memo = this.memo();
      const progress = memo?.query === writeLink(options) ? memo.progress : undefined;
      this.#work = { exercise, attempt: new Attempt(questions, progress) };
    }
    this.#page.refresh();
  }

  #change(option: string, text: string): Promise<void> {
    // A position means nothing on another board.
    const link = new Map(option === 'n' ? [] : this.link());
    if (text.trim() || option === 'n') link.set(option, text);
    else link.delete(option);
    return this.#set(link);
  }

  readonly #again = (): void => {
    if (this.#work) this.#work.attempt = new Attempt(this.#work.exercise.questions);
    this.#movesFocus = true;
    this.#page.refresh();
  };

  readonly #act = (action: Choice['action']): void => {
    const attempt = this.#work?.attempt;
    if (!attempt) return;
    const { stage } = attempt;
    if (action === 'hint') attempt.hint();
    else attempt.answer(action);
    // Another stage has other controls, and the focused one is about to go.
    this.#movesFocus ||= attempt.stage !== stage;
    this.#page.refresh();
  };

  readonly #press = (square: Square): void => {
    const question = this.#work?.attempt.question;
    if (question?.kind === 'resume') this.#act({ kind: 'resume', square });
    else if (isSameSquare(square, question?.square)) this.#act({ kind: 'place' });
    else if (question?.moment.queens[square.row] === square.col)
      this.#act({ kind: 'attacker', square });
  };

  readonly #keyDown = (event: KeyboardEvent): void => {
    if (!this.#work || event.repeat || hasModifier(event) || belongsToControl(event)) return;
    const choices = choicesOf(this.#work.attempt, this.#page);
    const choice = choices.find(({ key }) => key === letterOf(event));
    if (!choice) return;
    event.preventDefault();
    this.#act(choice.action);
  };
}
