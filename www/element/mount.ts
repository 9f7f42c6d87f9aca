import type { Look } from '../draw/theme.js';
import { parsePosition } from '../engine/position.js';
import { runKey } from '../engine/puzzle.js';
import { loadEngine } from '../engine/wasm.js';
import type { BadValue } from '../input/bad-value.js';
import { voiceOf } from '../locales/voice.js';
import { type Chosen, readOptions, withDefaults } from '../options/read.js';
import type { OptionName, Options } from '../options/schema.js';
import type { Action } from '../panels/model.js';
import { Playback } from '../playback/playback.js';
import { formatSpeed } from '../playback/speeds.js';
import { SearchTrace } from '../strategies/search-trace.js';
import type { Moment } from '../trace/moment.js';
import { perform } from './actions.js';
import { Announcer, type Fault, messageOf } from './announcer.js';
import type { FigureHandle } from './handle.js';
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
  /** The faults that `error` has been fired for. */
  reported: string[];
  step?: number;
  /** Set where it overrules `autoplay`. */
  wantsToPlay?: boolean;
}

/** An element's life from being put into a document until it is taken out. */
export class Mount implements FigureHandle {
  options: Options;
  /** Undefined until the engine has loaded. */
  playback: Playback | undefined;
  isReady = false;

  readonly #screen: Screen;
  readonly #announcer: Announcer;
  readonly #element: HTMLElement;
  readonly #memory: Memory;
  readonly #lifetime = new AbortController();
  readonly #visibility: Visibility;
  #theme: 'light' | 'dark' | undefined;
  #problems: BadValue[] = [];
  #failure: Fault | undefined;
  #autoplays = false;
  #starting: Promise<void> | undefined;
  #arriving: Promise<void> | undefined;
  #frame = 0;
  #onTry: ((wasPlaying: boolean) => void) | undefined;

  constructor(element: HTMLElement, root: ShadowRoot, memory: Memory) {
    this.#element = element;
    this.#memory = memory;
    const { signal } = this.#lifetime;
    const { refresh } = this;
    this.#screen = new Screen(root, { refresh, act: this.act, go: this.#go, set: this.#set });
    this.#announcer = new Announcer(element, memory);
    const configure = () => this.configure();
    this.#visibility = new Visibility(element, configure, signal);
    watchSurroundings(element, configure, signal);
    // Paper shows the figures that the reader never scrolled to, too.
    const paint = () => this.#show(performance.now());
    addEventListener('beforeprint', () => this.start().then(paint, paint), { signal });
    this.options = this.#readOptions();
    this.#show();
  }

  get moment(): Moment | undefined {
    return this.isReady ? this.playback?.trace.moment : undefined;
  }

  get isUnsettled(): boolean {
    const { playback } = this;
    if (!playback || !this.isReady) return true;
    const isAway = playback.isSeeking || playback.seekStatus !== undefined;
    const lacksAt = playback.problems.some(({ option }) => option === 'at');
    return (isAway || lacksAt) && playback.trace.moment.step === 0;
  }

  stopAtTries(listener: ((wasPlaying: boolean) => void) | undefined): void {
    this.#onTry = listener;
    this.playback?.stopAtTries(this.playback.trace.hasVerdicts ? listener : undefined);
  }

  playAfter(delay: number): void {
    this.playback?.play(delay);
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
    const [old, autoplayed] = [this.options, this.#autoplays];
    const options = this.#readOptions();
    const { playback } = this;
    this.options = options;
    this.#theme = undefined;
    this.refresh();
    if (!playback) return;
    if (playback.trace.key !== runKey(options, options.strategy)) {
      this.#open();
      return;
    }
    const arriving = playback.configure(options);
    if (arriving) this.#followArrival(playback, arriving);
    if (autoplayed && !this.#autoplays) playback.pause();
    else if (this.#autoplays && !old.autoplay) playback.play();
  }

  readonly act = (action: Action): void => {
    if (this.playback)
      perform(action, this.playback, (speed) => this.#set('speed', formatSpeed(speed)));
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
    const { playback } = this;
    if (playback) {
      if (!playback.isBoundForAt) this.#memory.step ??= playback.trace.state.step;
      this.#memory.wantsToPlay =
        playback.playing === this.#autoplays ? undefined : playback.playing;
    }
    this.#lifetime.abort();
    cancelAnimationFrame(this.#frame);
    playback?.dispose();
    this.playback = undefined;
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
    this.#autoplays = Boolean(chosen.autoplay) && !prefersStillness();
    return withDefaults(chosen, inheritedLanguage(this.#element));
  }

  #open(): void {
    if (this.#lifetime.signal.aborted) return;
    this.playback?.dispose();
    const { options } = this;
    const { n, pinned, blocked } = options;
    const trace = new SearchTrace({ n, pinned, blocked }, options.strategy);
    const playback = new Playback(trace, options, {
      now: () => performance.now(),
      changed: this.refresh,
      passedSolution: (state) => this.#announcer.solution(state),
    });
    this.playback = playback;
    this.stopAtTries(this.#onTry);
    const memory = this.#memory;
    const { step, wantsToPlay = this.#autoplays } = memory;
    memory.wantsToPlay = undefined;
    this.#followArrival(
      playback,
      step === undefined ? playback.reset() : playback.go({ kind: 'step', number: step }),
    );
    if (wantsToPlay) playback.play();
  }

  #followArrival(playback: Playback, seek: Promise<void>): void {
    const arriving = seek.then(() => {
      if (this.playback !== playback || this.#arriving !== arriving) return;
      this.isReady = true;
      this.#memory.step = undefined;
      this.#show();
    });
    this.#arriving = arriving;
  }

  #fail(cause: unknown): never {
    this.#failure = { option: null, cause };
    this.#show();
    this.refresh();
    throw new Error(messageOf(this.#failure, voiceOf(this.options).words), { cause });
  }

  readonly #go = (position: string): void => {
    try {
      this.playback?.go(parsePosition(position));
    } catch (error) {
      this.playback?.report(error, 'position');
    }
  };

  readonly #set = (option: OptionName, value: string | null): void => {
    if (value === null) this.#element.removeAttribute(option);
    else this.#element.setAttribute(option, value);
  };

  #faults(): Fault[] {
    return this.#failure
      ? [this.#failure]
      : [...this.#problems, ...(this.playback?.problems ?? [])];
  }

  #show(now?: number): void {
    if (this.#lifetime.signal.aborted) return;
    const { options, playback } = this;
    this.#theme ??= options.theme === 'auto' ? inheritedTheme(this.#element) : options.theme;
    const messages = this.#faults().map((fault) => messageOf(fault, voiceOf(options).words));
    this.#screen.show(
      { options, theme: this.#theme, playback, messages, hasFailed: Boolean(this.#failure) },
      now,
    );
  }

  readonly #runFrame = (now: number): void => {
    this.#frame = 0;
    const { isNear } = this.#visibility;
    // The message in the figure reports a failure; `ready` rejects for whoever asks.
    if (isNear && !this.#starting) this.start().catch(() => {});
    if (this.playback?.playing && this.#visibility.allowsPlaying()) {
      this.refresh();
      this.playback.tick();
    }
    this.#show(isNear ? now : undefined);
    // Events wait for a frame, so that a listener added right after the tag hears them.
    this.#announcer.faults(this.#faults(), voiceOf(this.options).words);
    if (this.playback && this.isReady) this.#announcer.state(this.playback);
  };
}
