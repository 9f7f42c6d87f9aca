import { BadValue } from '../engine/bad-value.js';
import { END, START, type Target } from '../engine/position.js';
import { ignoreAbort, Run } from '../engine/run.js';
import type { SeekOptions, State, Unit } from '../engine/types.js';
import type { Options } from '../options/schema.js';
import { Gallery } from './gallery.js';
import { Player } from './player.js';
import { Seeker } from './seeker.js';
import { isQuickToSurvey, type Survey, surveyRun } from './survey.js';

const REST_BEFORE_LOOP_MS = 1500;
const REST_AFTER_LOOP_MS = 400;
const AWAITING_VERDICT = ['try', 'compare', 'lookup', 'filter'];

export interface FigureHost {
  now(): number;
  /** Something that views show has changed. */
  changed(): void;
  passedSolution(state: State): void;
}

/** One board size and strategy on show: its search, and all the ways to move it. No DOM. */
export class Figure {
  readonly run: Run;
  readonly seeker: Seeker;
  readonly gallery: Gallery;
  options: Options;
  playing = false;
  /** A position that turned out not to exist. */
  problem: BadValue | undefined;
  /** While set, moving forward stops at each try and calls this, before the verdict shows. */
  onTry: ((wasPlaying: boolean) => void) | undefined;

  readonly #host: FigureHost;
  readonly #player: Player;
  #survey: Survey | 'started' | undefined;
  #furthest = 0;
  #isAboutToLoop = false;

  constructor(options: Options, host: FigureHost) {
    this.options = options;
    this.#host = host;
    this.run = new Run(options.n, options.strategy);
    this.seeker = new Seeker(host.changed);
    this.gallery = new Gallery(this.run, host.changed);
    this.#player = new Player(host.now);
  }

  /** The first move comes after `delay` milliseconds. */
  play(delay = 0): void {
    if (this.playing) return;
    this.playing = true;
    this.#isAboutToLoop = false;
    this.#player.restart();
    if (delay) this.#player.rest(delay);
    const isOver = this.run.locate(this.options.until) === 0 || this.run.locate(END) === 0;
    if (isOver && !this.seeker.isBusy) this.#replay();
    this.#host.changed();
  }

  pause(): void {
    this.playing = false;
    this.#host.changed();
  }

  step(unit: Unit = this.options.unit): boolean {
    this.takeOver();
    const moved = this.run.locate(END) !== 0;
    if (moved) this.#advance(unit, END);
    return moved;
  }

  back(unit: Unit = this.options.unit): boolean {
    this.takeOver();
    return this.run.back(unit);
  }

  /** Rejects like the engine's seek. Playing goes on from the new position. */
  async seek(target: Target, options: SeekOptions = {}): Promise<void> {
    await this.seeker.seek(this.run, target, options);
    this.#isAboutToLoop = false;
    this.problem = undefined;
  }

  /** A reader's seek: it pauses, and a position that does not exist is shown as a message. */
  async go(target: Target): Promise<void> {
    this.takeOver();
    await this.seek(target).catch((error) => this.report(error, 'position'));
  }

  /** Returns to `at`. */
  async reset(): Promise<void> {
    this.problem = undefined;
    this.#isAboutToLoop = false;
    const seek = this.seeker.seek(this.run, this.options.at, {}, true);
    await seek.catch((error) => this.report(error, 'at'));
  }

  /** Plays for one frame. */
  tick(): void {
    if (!this.playing || this.seeker.status || this.seeker.isBusy) return;
    if (this.#isAboutToLoop) {
      if (!this.#player.isResting) this.#replay();
      return;
    }
    const { options } = this;
    const pace = this.onTry ? { ...options, speed: Math.min(options.speed, 1000) } : options;
    const halt = this.#player.tick(this.run, pace, (goal) => this.#advance(options.unit, goal));
    if (halt === 'missing')
      this.run.visit([options.until]).catch((error) => this.report(error, 'until'));
    if (halt === 'goal' && options.loop) {
      this.#isAboutToLoop = true;
      this.#player.rest(REST_BEFORE_LOOP_MS);
    } else if (halt) {
      this.pause();
    }
  }

  /** What the scrubber covers. The first call starts to find the end, if that is within reach. */
  timeline(): Survey & { isWhole: boolean } {
    const { moment } = this.run;
    const last = moment.event.type === 'done' ? moment : undefined;
    if (!this.#survey && (last || isQuickToSurvey(this.run))) {
      this.#survey = 'started';
      surveyRun(this.run, last).then((survey) => {
        this.#survey = survey;
        this.#host.changed();
      }, ignoreAbort);
    }
    if (typeof this.#survey === 'object') return { ...this.#survey, isWhole: true };
    this.#furthest = Math.max(this.#furthest, moment.step);
    return { steps: this.#furthest, marks: [], density: [], isWhole: Boolean(last) };
  }

  /** Shows a bad position as a message. Any other error but an abort is a fault, and is thrown. */
  report(error: unknown, option: string): void {
    if (!(error instanceof BadValue)) {
      ignoreAbort(error);
      return;
    }
    this.problem = error.named(option);
    this.#host.changed();
  }

  dispose(): void {
    this.playing = false;
    this.seeker.cancel();
    this.run.dispose();
  }

  /** Stops whatever was moving the search, because the reader is about to. */
  takeOver(): void {
    this.seeker.cancel();
    if (this.problem?.option === 'position') this.problem = undefined;
    this.pause();
  }

  /** Goes back to `at` to play again, or to the start if `at` leaves nothing to play. */
  #replay(): void {
    const isEmpty = this.problem?.option === 'at' || this.run.locate(this.options.at) === 0;
    this.#isAboutToLoop = false;
    this.#player.rest(REST_AFTER_LOOP_MS);
    if (isEmpty) this.seeker.seek(this.run, START, {}).catch(ignoreAbort);
    else this.reset();
  }

  /** One unit forward. False if playing has stopped. */
  #advance(unit: Unit, goal: Target): boolean {
    const { run, onTry } = this;
    // Coarser units would pass over the try, so up to a try it goes by single steps.
    const isBeforeTry = onTry && !AWAITING_VERDICT.includes(run.state.event.type);
    run.step(isBeforeTry ? 'step' : onTry && unit === 'queen' ? 'square' : unit, goal);
    if (onTry && run.state.event.type === 'try') {
      const wasPlaying = this.playing;
      this.pause();
      onTry(wasPlaying);
    } else if (run.atSolution) {
      this.#host.passedSolution(run.state);
    }
    // A listener may have paused the figure, or removed it.
    return this.playing;
  }
}
