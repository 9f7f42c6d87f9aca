import type { Look } from '../draw/theme.js';
import type { BadValue } from '../engine/bad-value.js';
import type { Moment } from '../engine/moment.js';
import { formatTarget, parsePosition } from '../engine/position.js';
import { ignoreAbort } from '../engine/run.js';
import { loadEngine } from '../engine/wasm.js';
import { Figure } from '../figure/figure.js';
import { formatSpeed } from '../figure/speeds.js';
import { describeFailure, voiceOf } from '../i18n/index.js';
import { type Chosen, readOptions, withDefaults } from '../options/read.js';
import type { OptionName, Options } from '../options/schema.js';
import type { Action } from '../views/view.js';
import { perform } from './actions.js';
import type { ErrorDetail, SolutionDetail } from './api.js';
import { Screen } from './screen.js';
import {
  inheritedLanguage,
  inheritedTheme,
  prefersStillness,
  watchSurroundings,
} from './surroundings.js';
import { Visibility } from './visibility.js';

/** What an element keeps while it is out of the document, so that moving it loses nothing. */
export interface Memory {
  chosen: Chosen;
  /** The messages that `error` has been fired for. */
  reported: string[];
  step?: number;
  wantsToPlay?: boolean;
}

/** An element's life from being put into a document until it is taken out. */
export class Mount {
  options: Options;
  /** Undefined until the engine has loaded. */
  figure: Figure | undefined;
  isReady = false;

  readonly #screen: Screen;
  readonly #element: HTMLElement;
  readonly #memory: Memory;
  readonly #lifetime = new AbortController();
  readonly #visibility: Visibility;
  #theme: 'light' | 'dark' | undefined;
  #problems: BadValue[] = [];
  #failure: string | undefined;
  #starting: Promise<void> | undefined;
  #arriving: Promise<void> | undefined;
  #frame = 0;
  #announced: { moment: Moment; playing: boolean } | undefined;

  constructor(element: HTMLElement, root: ShadowRoot, memory: Memory) {
    this.#element = element;
    this.#memory = memory;
    const { signal } = this.#lifetime;
    const { refresh } = this;
    this.#screen = new Screen(root, { refresh, act: this.act, go: this.#go, set: this.#set });
    this.#visibility = new Visibility(element, refresh, signal);
    watchSurroundings(element, () => this.configure(), signal);
    this.options = this.#readOptions();
    this.#show();
  }

  /** Loads the engine and goes to `at`. It rejects if WebAssembly cannot start. */
  async start(): Promise<void> {
    this.#starting ??= loadEngine().then(
      () => this.#open(),
      (error) => this.#fail(error),
    );
    await this.#starting;
    // Options may change again on the way, and then a newer arrival counts.
    for (let arriving: unknown; arriving !== this.#arriving; await arriving)
      arriving = this.#arriving;
  }

  /** Takes up the element's attributes and surroundings as they are now. */
  configure(): void {
    const old = this.options;
    const options = this.#readOptions();
    const { figure } = this;
    this.options = options;
    this.#theme = undefined;
    this.refresh();
    if (!figure) return;
    if (old.n !== options.n || old.strategy !== options.strategy) {
      this.#open();
      return;
    }
    figure.options = options;
    const differs = (name: 'at' | 'until') =>
      formatTarget(old[name]) !== formatTarget(options[name]);
    if (differs('until') && figure.problem?.option === 'until') figure.problem = undefined;
    if (differs('at')) this.#arriving = figure.reset();
    if (old.autoplay !== options.autoplay) this.#autoplays() ? figure.play() : figure.pause();
  }

  readonly act = (action: Action): void => {
    if (this.figure)
      perform(action, this.figure, (speed) => this.#set('speed', formatSpeed(speed)));
  };

  /** Asks for one frame. Nothing runs between the frames that are asked for. */
  readonly refresh = (): void => {
    if (!this.#lifetime.signal.aborted) this.#frame ||= requestAnimationFrame(this.#runFrame);
  };

  /** The colours on screen, with a theme that was set a moment ago. */
  look(): Look {
    this.#show();
    return this.#screen.look(this.options.base);
  }

  dispose(): void {
    if (this.figure && this.isReady) this.#memory.step = this.figure.run.state.step;
    if (this.figure) this.#memory.wantsToPlay = this.figure.playing;
    this.#lifetime.abort();
    cancelAnimationFrame(this.#frame);
    this.figure?.dispose();
    this.figure = undefined;
    this.#screen.clear();
  }

  #readOptions(): Options {
    const memory = this.#memory;
    const { chosen, problems } = readOptions(
      (name) => this.#element.getAttribute(name),
      memory.chosen,
    );
    memory.chosen = chosen;
    this.#problems = problems;
    return withDefaults(chosen, inheritedLanguage(this.#element));
  }

  #autoplays(): boolean {
    return this.options.autoplay && !prefersStillness();
  }

  #open(): void {
    if (this.#lifetime.signal.aborted) return;
    this.figure?.dispose();
    const figure = new Figure(this.options, {
      now: () => performance.now(),
      changed: this.refresh,
      passedSolution: ({ stats, queens }) =>
        this.#fire<SolutionDetail>('solution', {
          index: stats.solutions,
          queens: queens.map(Number),
        }),
    });
    this.figure = figure;
    const { step, wantsToPlay = this.#autoplays() } = this.#memory;
    this.#memory.step = this.#memory.wantsToPlay = undefined;
    const arriving =
      step === undefined
        ? figure.reset()
        : figure.seek({ kind: 'step', number: step }).catch(ignoreAbort);
    if (wantsToPlay) figure.play();
    this.#arriving = arriving.then(() => {
      this.isReady ||= this.figure === figure;
      if (this.figure === figure) this.#show();
    });
  }

  #fail(error: unknown): never {
    this.#failure = describeFailure(error, voiceOf(this.options).words);
    this.refresh();
    throw new Error(this.#failure, { cause: error });
  }

  readonly #go = (position: string): void => {
    try {
      this.figure?.go(parsePosition(position));
    } catch (error) {
      this.figure?.report(error, 'position');
    }
  };

  readonly #set = (option: OptionName, value: string | null): void => {
    if (value === null) this.#element.removeAttribute(option);
    else this.#element.setAttribute(option, value);
  };

  #fire<Detail>(type: string, detail?: Detail): void {
    this.#element.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #faults(): ErrorDetail[] {
    const { badValue } = voiceOf(this.options).words;
    const problems = [...this.#problems, ...(this.figure?.problem ? [this.figure.problem] : [])];
    const faults = problems.map(
      (problem): ErrorDetail => ({ option: problem.option, message: badValue(problem) }),
    );
    return this.#failure ? [{ option: null, message: this.#failure }] : faults;
  }

  #show(now?: number): void {
    if (this.#lifetime.signal.aborted) return;
    const { options, figure } = this;
    this.#theme ??= options.theme === 'auto' ? inheritedTheme(this.#element) : options.theme;
    const messages = this.#faults().map(({ message }) => message);
    this.#screen.show(
      { options, theme: this.#theme, figure, messages, hasFailed: Boolean(this.#failure) },
      now,
    );
  }

  readonly #runFrame = (now: number): void => {
    this.#frame = 0;
    const { isNear } = this.#visibility;
    // The message in the figure reports a failure; `ready` rejects for whoever asks.
    if (isNear && !this.#starting) this.start().catch(() => {});
    if (this.figure?.playing && this.#visibility.allowsPlaying()) {
      this.refresh();
      this.figure.tick();
    }
    this.#show(isNear ? now : undefined);
    this.#announce();
  };

  /** Events wait for a frame, so that a listener added right after the tag hears them. */
  #announce(): void {
    const faults = this.#faults();
    const { reported } = this.#memory;
    this.#memory.reported = faults.map(({ message }) => message);
    for (const fault of faults) if (!reported.includes(fault.message)) this.#fire('error', fault);

    if (!this.figure || !this.isReady) return;
    const [{ moment }, playing] = [this.figure.run, this.figure.playing];
    const old = this.#announced;
    this.#announced = { moment, playing };
    const isSame =
      old?.playing === playing &&
      old.moment.step === moment.step &&
      old.moment.n === moment.n &&
      old.moment.strategy === moment.strategy;
    if (!isSame) this.#fire('statechange');
  }
}
