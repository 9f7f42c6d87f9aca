import { html, nothing } from 'lit/html.js';
import type { NQueensElement } from '../../element/api.js';
import { WORDS } from '../../locales/code.js';
import { WORDS as SHARE_WORDS } from '../../locales/share.js';
import { adoptStyles } from '../../panels/styles.js';
import type { Recording } from '../../recording/format.js';
import { canRun, type DetectedLanguage, detectLanguage } from '../../run/language.js';
import { Runner } from '../../run/runner.js';
import { LARGEST_CHECKED } from '../../run/sizes.js';
import { cleanSource, isTooLong } from '../../run/source.js';
import { CLOSED } from '../../util/abort.js';
import { applyPreferences } from '../figure-attributes.js';
import { Share } from '../share/index.js';
import type { Link, Page, View, ViewFactory } from '../view.js';
import { transposeField, variableField } from './board-choices.js';
import styles from './code.css?raw';
import { editScreen } from './edit-screen.js';
import { figureFor, figureMenu } from './figure.js';
import { ProgramText } from './program-text.js';
import { sizeButtons, verdictText } from './report.js';
import { speedDialog } from './speed-dialog.js';
import { fragmentFor } from './stored.js';
import { Trial } from './trial.js';
import { trouble } from './trouble.js';

/** The smallest board with a search worth watching. */
const DEFAULT_N = 4;

/** It outlives the view, so that coming back does not start the compiler again. */
let runner: Runner | undefined;

export const openCode: ViewFactory = (...opening) => new Code(...opening);

/** The reader's own program: an editor, and after Run its search and its verdict. */
class Code implements View {
  readonly #page: Page;
  readonly #text: ProgramText;
  readonly #lifetime = new AbortController();
  #n = DEFAULT_N;
  #language: DetectedLanguage | undefined;
  #trial: Trial | undefined;
  #isEditing = false;
  #figure: { recording: Recording; element: NQueensElement } | undefined;
  #share: Share | undefined;
  #showsSpeed = false;
  #focused: 'editor' | 'figure' = 'editor';

  constructor(page: Page, link: Link, memo: unknown, fragment: string) {
    adoptStyles(document, styles);
    this.#page = page;
    const n = Number(link.get('n'));
    if (Number.isInteger(n) && n >= 1 && n <= LARGEST_CHECKED) this.#n = n;
    this.#text = new ProgramText(memo, fragment, this.#textChanged, this.#run);
    this.#detect();
    // A file that misses the editor would otherwise replace the page.
    const { signal } = this.#lifetime;
    const allow = (event: DragEvent) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    };
    const drop = (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      if (file && !event.defaultPrevented) this.#text.open(file);
      allow(event);
    };
    addEventListener('dragover', allow, { signal });
    addEventListener('drop', drop, { signal });
  }

  link(): [string, string][] {
    return this.#n === DEFAULT_N ? [] : [['n', String(this.#n)]];
  }

  fragment(): string {
    return this.#text.fragment();
  }

  memo(): unknown {
    return this.#text.memo();
  }

  toolbar(): unknown {
    const trial = this.#watched();
    if (!trial) return nothing;
    const { lang } = this.#page;
    return html`${this.#nextButton(trial)}
      <button @click=${this.#edit}>${WORDS[lang].edit}</button>
      <button @click=${this.#openShare}>${SHARE_WORDS[lang].share}</button>`;
  }

  menu(): unknown {
    const trial = this.#watched();
    if (!trial?.shown) return nothing;
    const figure = this.#figureOf(trial.shown.recording);
    return html`${figureMenu(this.#page, figure)}${transposeField(this.#page, trial)}`;
  }

  template(): unknown {
    const [page, text, language] = [this.#page, this.#text, this.#language];
    const words = WORDS[page.lang];
    const trial = this.#watched();
    if (trial?.shown) return this.#resultScreen(trial, trial.shown.recording);
    text.editor.configure({
      isPython: language?.startsWith('python') ?? true,
      label: words.editor,
      placeholder: words.placeholder,
      markedLine: this.#trial?.line,
    });
    return editScreen({ page, text, language, trial: this.#trial, run: this.#run });
  }

  rendered(root: HTMLElement): void {
    // The control that was pressed has gone with its screen.
    const screen = this.#watched() ? 'figure' : 'editor';
    if (screen !== this.#focused && screen === 'editor') this.#text.editor.focus();
    if (screen !== this.#focused && screen === 'figure') this.#focusFigure();
    this.#focused = screen;
    root.querySelector<HTMLDialogElement>('.speed:not([open])')?.showModal();
    this.#share?.rendered(root);
  }

  dispose(): void {
    this.#lifetime.abort(CLOSED);
    this.#trial?.stop();
    this.#share?.dispose();
    this.#text.editor.dispose();
  }

  /** The trial whose run is on show, if the editor is not. */
  #watched(): Trial | undefined {
    return this.#trial?.shown && !this.#isEditing ? this.#trial : undefined;
  }

  /** Stop while sizes are being checked, and then the comparison of times. */
  #nextButton(trial: Trial): unknown {
    const words = WORDS[this.#page.lang];
    if (trial.isBusy && !this.#showsSpeed)
      return html`<button @click=${() => trial.stop()}>${words.stop}</button>`;
    const compare = () => {
      this.#showsSpeed = true;
      if (!trial.hasTimings) trial.compareSpeed();
      this.#page.refresh();
    };
    if (!trial.timed || trial.wrong) return nothing;
    return html`<button @click=${compare}>${words.speed.title}</button>`;
  }

  #resultScreen(trial: Trial, recording: Recording): unknown {
    const page = this.#page;
    const words = WORDS[page.lang];
    const closeSpeed = () => {
      this.#showsSpeed = false;
      page.refresh();
    };
    return html`<div class="result">
      <section class="report card" aria-label=${words.report}>
        ${verdictText(page, trial)}
        ${sizeButtons(page, trial)}
        ${variableField(page, trial)}
      </section>
      ${this.#showsSpeed ? speedDialog(page, trial, closeSpeed) : trouble(page, trial.error, this.#run)}
      ${applyPreferences(this.#figureOf(recording), page)}
      ${this.#share?.template()}
    </div>`;
  }

  #figureOf(recording: Recording): NQueensElement {
    if (this.#figure?.recording !== recording)
      this.#figure = { recording, element: figureFor(recording) };
    return this.#figure.element;
  }

  #focusFigure(): void {
    const element = this.#figure?.element;
    const frame = () => element?.shadowRoot?.querySelector<HTMLElement>('[tabindex]');
    element?.ready.then(() => frame()?.focus({ preventScroll: true }));
  }

  #detect(): void {
    const { text } = this.#text.editor;
    const canTell = text.trim() && !isTooLong(text);
    this.#language = canTell ? detectLanguage(cleanSource(text)) : undefined;
  }

  /** A verdict is about the text that was run, and goes with it. */
  readonly #textChanged = (): void => {
    if (cleanSource(this.#text.editor.text) !== this.#trial?.program.source) {
      this.#trial?.stop();
      this.#trial = undefined;
    }
    this.#isEditing = true;
    this.#detect();
    this.#page.refresh();
  };

  readonly #edit = (): void => {
    this.#isEditing = true;
    this.#page.refresh();
  };

  readonly #run = (): void => {
    const [page, language] = [this.#page, this.#language];
    const { text } = this.#text.editor;
    page.refresh();
    if (!language) this.#text.notice = isTooLong(text) ? 'tooLong' : 'empty';
    if (!language || !canRun(language)) return;
    if (this.#text.notice !== 'unsaved') this.#text.notice = undefined;
    this.#isEditing = false;
    // Stopping a trial of the same text would only throw away a loaded compiler.
    if (this.#trial?.isBusy) return;
    runner ??= new Runner(new URL('run/', page.assets));
    const program = { language, source: cleanSource(text) };
    this.#trial = new Trial(runner, program, this.#n, page.refresh);
  };

  readonly #openShare = async (): Promise<void> => {
    if (!this.#figure) return;
    const page = this.#page;
    const { element, recording } = this.#figure;
    element.pause();
    const size = new Map(recording.n ? [['n', String(recording.n)]] : []);
    const href = page.href('code', size) + (await fragmentFor(recording.source));
    const step = element.state?.step;
    const options = new Map(step ? [['at', String(step)]] : []);
    const closed = () => {
      this.#share?.dispose();
      this.#share = undefined;
      page.refresh();
    };
    this.#share ??= new Share(page, options, closed, { content: { recording }, href });
    page.refresh();
  };
}
