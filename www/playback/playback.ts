import { END, formatTarget, START, type Target } from '../engine/position.js';
import { Run } from '../engine/run.js';
import type { SeekOptions, State, Unit } from '../engine/types.js';
import { BadValue } from '../input/bad-value.js';
import type { Options } from '../options/schema.js';
import { ignoreAbort } from '../util/abort.js';
import { Player } from './player.js';
import { RunExtent } from './run-extent.js';
import { Seeker } from './seeker.js';
import { SolutionList } from './solution-list.js';

const REST_BEFORE_LOOP_MS = 1500;
const REST_AFTER_LOOP_MS = 400;
/** Stands in for `max` while `onTry` is set, because `max` would skip the tries. */
const FASTEST_ASKING_SPEED = 1000;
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
  readonly solutions: SolutionList;
  readonly extent: RunExtent;
  options: Options;
  playing = false;
  /** `at`, or a position that the reader typed, if it turned out not to exist. */
  problem: BadValue | undefined;
  /** It has neither got to `at` yet, nor been moved anywhere else. */
  isBoundForAt = true;
  /** While set, moving forward stops at each try and calls this, before the verdict shows. */
  onTry: ((wasPlaying: boolean) => void) | undefined;

  readonly #host: FigureHost;
  readonly #player: Player;
  /** Where reset leads: `at`, or the last good one if `at` does not exist. */
  #home: Target;
  #lastGoodHome = START;
  /** Where playing stops: `until`, or the end if `until` does not exist. */
  #goal: Target;
  #goalProblem: BadValue | undefined;
  #isAboutToLoop = false;

  constructor(options: Options, host: FigureHost) {
    this.options = options;
    this.#host = host;
    this.#home = options.at;
    this.#goal = options.until;
    this.run = new Run(options.n, options.strategy);
    this.seeker = new Seeker(host.changed);
    this.solutions = new SolutionList(this.run, host.changed);
    this.extent = new RunExtent(this.run, host.changed);
    this.#player = new Player(host.now);
  }

  get problems(): BadValue[] {
    return [this.problem, this.#goalProblem].filter((problem) => problem !== undefined);
  }

  /** Takes up options for the same search. If `at` is new, it returns the move there. */
  configure(options: Options): Promise<void> | undefined {
    const old = this.options;
    this.options = options;
    if (formatTarget(old.until) !== formatTarget(options.until)) {
      this.#goal = options.until;
      this.#goalProblem = undefined;
    }
    if (formatTarget(old.at) === formatTarget(options.at)) return undefined;
    this.#home = options.at;
    this.isBoundForAt = true;
    this.problem = undefined;
    return this.reset();
  }

  /** The first move comes after `delay` milliseconds. */
  play(delay = 0): void {
    if (this.playing) return;
    this.playing = true;
    this.#isAboutToLoop = false;
    this.#player.restart();
    if (delay) this.#player.rest(delay);
    if (this.seeker.isStalled) this.seeker.cancel();
    if (this.#isOver && !this.seeker.isBusy) this.#replay();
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
    this.isBoundForAt = false;
    this.#isAboutToLoop = false;
    this.problem = undefined;
  }

  /** A reader's seek: it pauses, and a position that does not exist is shown as a message. */
  async go(target: Target): Promise<void> {
    this.takeOver();
    await this.seek(target).catch((error) => this.report(error, 'position'));
  }

  /** Returns to `at`. Unless the reader asked for that, it gives up after two seconds. */
  async reset(unasked = true): Promise<void> {
    const home = this.#home;
    this.#isAboutToLoop = false;
    try {
      await this.seeker.seek(this.run, home, {}, unasked);
      this.isBoundForAt = false;
      this.#lastGoodHome = home;
    } catch (error) {
      if (home !== this.#home) return;
      if (error instanceof BadValue) this.#home = this.#lastGoodHome;
      if (this.seeker.isStalled) this.pause();
      this.report(error, 'at');
    }
  }

  /** Plays for one frame. */
  tick(): void {
    if (!this.playing || this.seeker.isBusy || this.seeker.isStalled) return;
    const { options } = this;
    this.isBoundForAt = false;
    if (this.#isAboutToLoop) {
      if (this.#player.isResting) return;
      this.#isAboutToLoop = false;
      if (options.loop && this.#isOver) this.#replay();
      return;
    }
    const speed = this.onTry ? Math.min(options.speed, FASTEST_ASKING_SPEED) : options.speed;
    const pace = { ...options, speed, until: this.#goal };
    const halt = this.#player.tick(this.run, pace, (goal) => this.#advance(options.unit, goal));
    if (halt === 'missing') {
      this.#dropGoal();
    } else if (halt === 'goal' && options.loop) {
      this.#isAboutToLoop = true;
      this.#player.rest(REST_BEFORE_LOOP_MS);
    } else if (halt === 'goal' || halt === 'solution') {
      this.pause();
    }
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
    this.isBoundForAt = false;
    this.seeker.cancel();
    if (this.problem?.option === 'position') this.problem = undefined;
    this.pause();
  }

  get #isOver(): boolean {
    return this.run.locate(this.#goal) === 0 || this.run.locate(END) === 0;
  }

  /** Playing has passed the place where `until` would be. A seek to it tells what is wrong. */
  #dropGoal(): void {
    const until = this.#goal;
    this.#goal = END;
    this.run.visit([until]).catch((error) => {
      if (!(error instanceof BadValue)) ignoreAbort(error);
      else if (formatTarget(until) === formatTarget(this.options.until))
        this.#goalProblem = error.named('until');
      this.#host.changed();
    });
  }

  /** Goes back to `at` to play again, or to the start if `at` leaves nothing to play. */
  #replay(): void {
    const isEmpty = this.run.locate(this.#home) === 0;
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
    // A listener may have paused the figure, moved it or removed it.
    return this.playing && !this.seeker.isBusy;
  }
}
