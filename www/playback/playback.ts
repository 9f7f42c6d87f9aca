import { END, formatTarget, START, type Target } from '../engine/position.js';
import type { SeekOptions, TraceState, Unit } from '../engine/types.js';
import { BadValue } from '../input/bad-value.js';
import type { Options } from '../options/schema.js';
import type { Trace } from '../trace/trace.js';
import { abortError, ignoreAbort } from '../util/abort.js';
import { type Pace, Player } from './player.js';
import { unitsTo } from './reach.js';
import { RunExtent } from './run-extent.js';
import { SolutionList } from './solution-list.js';

const REST_BEFORE_LOOP_MS = 1500;
const REST_AFTER_LOOP_MS = 400;
/** A shorter seek shows no progress, which would only flicker. */
const QUIET_SEEK_MS = 150;
/** A link must not keep a reader's processor busy unasked. */
const UNASKED_SEEK_MS = 2000;
/** Stands in for `max` while it stops at tries, because `max` would skip them. */
const FASTEST_ASKING_SPEED = 1000;
const AWAITING_VERDICT = ['try', 'compare', 'lookup', 'filter'];
/** The way to a stop is played if it is this short, and at a speed that keeps it this brief. */
const APPROACH = { units: 60, seconds: 3, fastest: 30 };

export type PlaybackOptions = Pace & Pick<Options, 'at' | 'unit' | 'loop'>;

export interface PlaybackHost {
  now(): number;
  /** Something that panels show has changed. */
  changed(): void;
  passedSolution(state: TraceState): void;
}

export type SeekStatus =
  { kind: 'working'; fraction: number; step: number } | { kind: 'stalled'; target: Target };

/** All the ways to move a trace. It has no DOM, and it disposes of the trace with itself. */
export class Playback {
  readonly trace: Trace;
  readonly solutions: SolutionList;
  readonly extent: RunExtent;

  readonly #host: PlaybackHost;
  readonly #player: Player;
  #options: PlaybackOptions;
  #playing = false;
  #isDisposed = false;
  #seeking: AbortController | undefined;
  #seekStatus: SeekStatus | undefined;
  /** `at`, or a position that the reader typed, if it turned out not to exist. */
  #problem: BadValue | undefined;
  #isBoundForAt = true;
  #onTry: ((wasPlaying: boolean) => void) | undefined;
  /** Where reset leads: `at`, or the last good one if `at` does not exist. */
  #home: Target;
  #lastGoodHome = START;
  /** Where playing stops: `until`, or the end if `until` does not exist. */
  #goal: Target;
  #goalProblem: BadValue | undefined;
  #isUntilBehindAt = false;
  #isAboutToLoop = false;
  /** Set while it plays its way to `at`. */
  #approachSpeed: number | undefined;

  constructor(trace: Trace, options: PlaybackOptions, host: PlaybackHost) {
    this.trace = trace;
    this.#options = options;
    this.#host = host;
    this.#home = options.at;
    this.#goal = options.until;
    this.solutions = new SolutionList(trace, host.changed);
    this.extent = new RunExtent(trace, host.changed);
    this.#player = new Player(host.now);
  }

  get options(): PlaybackOptions {
    return this.#options;
  }

  get playing(): boolean {
    return this.#playing;
  }

  get isSeeking(): boolean {
    return this.#seeking !== undefined;
  }

  /** It is playing the steps that lead to `at`. */
  get isApproaching(): boolean {
    return this.#approachSpeed !== undefined;
  }

  /** What to show of a seek that is taking long, or that was stopped for that. */
  get seekStatus(): SeekStatus | undefined {
    return this.#seekStatus;
  }

  /** It has neither got to `at` yet, nor been moved anywhere else. */
  get isBoundForAt(): boolean {
    return this.#isBoundForAt;
  }

  /** `until` comes before `at`, so playing never meets it. */
  get isUntilBehindAt(): boolean {
    return this.#isUntilBehindAt;
  }

  get problems(): BadValue[] {
    return [this.#problem, this.#goalProblem].filter((problem) => problem !== undefined);
  }

  /** Takes up options for the same trace. If `at` is new, it returns the move there. */
  configure(options: PlaybackOptions): Promise<void> | undefined {
    if (formatTarget(this.#options.at) !== formatTarget(options.at)) return this.restart(options);
    this.#takeUp(options);
    return undefined;
  }

  /** Takes up options and goes to their `at`. With `plays`, it plays the way there if that is short. */
  async restart(options: PlaybackOptions, plays = false): Promise<void> {
    this.#takeUp(options);
    this.#home = options.at;
    this.#isBoundForAt = true;
    this.#problem = undefined;
    const units = plays && unitsTo(this.trace, options.at, options.unit, APPROACH.units);
    if (!units) return this.reset();
    this.interrupt();
    this.#start();
    const speed = Math.min(options.speed, APPROACH.fastest);
    this.#approachSpeed = Math.max(speed, units / APPROACH.seconds);
  }

  /** While there is a listener, moving forward stops at each try and calls it. */
  stopAtTries(listener: ((wasPlaying: boolean) => void) | undefined): void {
    this.#onTry = listener;
  }

  /** The first move comes after `delay` milliseconds. */
  play(delay = 0): void {
    if (this.#playing) return;
    this.#start();
    if (delay) this.#player.rest(delay);
    if (this.#isStalled) this.#cancelSeek();
    if (this.#isOver && !this.isSeeking) this.#replay();
    this.#host.changed();
  }

  pause(): void {
    this.#playing = false;
    this.#approachSpeed = undefined;
    this.#host.changed();
  }

  step(unit: Unit = this.#options.unit): boolean {
    this.interrupt();
    const moved = this.trace.locate(END) !== 0;
    if (moved) this.#stepToward(unit, END);
    return moved;
  }

  back(unit: Unit = this.#options.unit): boolean {
    this.interrupt();
    return this.trace.back(unit);
  }

  /** Rejects like the engine's seek. Playing goes on from the new position. */
  async seek(target: Target, options: SeekOptions = {}): Promise<void> {
    await this.#seek(target, options);
    this.#isBoundForAt = false;
    this.#isAboutToLoop = false;
    this.#problem = undefined;
  }

  /** A reader's seek: it pauses, and a position that does not exist is shown as a message. */
  async go(target: Target): Promise<void> {
    this.interrupt();
    await this.seek(target).catch((error) => this.report(error, 'position'));
  }

  /** Returns to `at`. Unless the reader asked for that, it gives up after two seconds. */
  async reset(unasked = true): Promise<void> {
    const home = this.#home;
    this.#isAboutToLoop = false;
    try {
      await this.#seek(home, {}, unasked);
      this.#isBoundForAt = false;
      this.#lastGoodHome = home;
      if (!this.#isDisposed) this.#compareUntilWithAt();
    } catch (error) {
      if (home !== this.#home) return;
      if (error instanceof BadValue) this.#home = this.#lastGoodHome;
      if (this.#isStalled) this.pause();
      this.report(error, 'at');
    }
  }

  /** Plays for one frame. */
  tick(): void {
    if (!this.#playing || this.isSeeking || this.#isStalled) return;
    const options = this.#options;
    this.#isBoundForAt = false;
    if (this.#approachSpeed) {
      this.#approach(this.#approachSpeed);
      return;
    }
    // Playing that starts on a try must not pass over it.
    if (this.#stopIfAtTry()) return;
    if (this.#isAboutToLoop) {
      if (this.#player.isResting) return;
      this.#isAboutToLoop = false;
      if (options.loop && this.#isOver) this.#replay();
      return;
    }
    const speed = this.#onTry ? Math.min(options.speed, FASTEST_ASKING_SPEED) : options.speed;
    const pace = { ...options, speed, until: this.#goal };
    const halt = this.#player.tick(this.trace, pace, (goal) =>
      this.#stepToward(options.unit, goal),
    );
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
    this.#problem = error.named(option);
    this.#host.changed();
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#playing = false;
    this.#cancelSeek();
    this.trace.dispose();
  }

  /** Stops whatever was moving the trace, because the reader is about to. */
  interrupt(): void {
    this.#isBoundForAt = false;
    this.#cancelSeek();
    if (this.#problem?.option === 'position') this.#problem = undefined;
    this.pause();
  }

  get #isOver(): boolean {
    return this.trace.locate(this.#goal) === 0 || this.trace.locate(END) === 0;
  }

  get #isStalled(): boolean {
    return this.#seekStatus?.kind === 'stalled';
  }

  #takeUp(options: PlaybackOptions): void {
    if (formatTarget(this.#options.until) !== formatTarget(options.until)) {
      this.#goal = options.until;
      this.#goalProblem = undefined;
      this.#compareUntilWithAt();
    }
    this.#options = options;
  }

  /** Positions can be compared only where the trace stands. */
  #compareUntilWithAt(): void {
    const { trace } = this;
    this.#isUntilBehindAt = trace.locate(this.#home) <= 0 && trace.locate(this.#goal) > 0;
  }

  #start(): void {
    this.#playing = true;
    this.#isAboutToLoop = false;
    this.#player.restart();
  }

  #approach(speed: number): void {
    const pace = { speed, until: this.#home, 'pause-on-solution': false };
    const step = (goal: Target) => this.trace.step(this.#options.unit, goal);
    if (this.#player.tick(this.trace, pace, step)) this.pause();
  }

  #stopIfAtTry(): boolean {
    if (!this.#onTry || this.trace.state.event.type !== 'try') return false;
    const wasPlaying = this.#playing;
    this.pause();
    this.#onTry(wasPlaying);
    return true;
  }

  /** The one seek at a time. An `unasked` one gives up, and leaves an offer to continue. */
  async #seek(target: Target, { signal, onProgress }: SeekOptions, unasked = false): Promise<void> {
    signal?.throwIfAborted();
    this.#cancelSeek();
    if (this.isApproaching) this.pause();
    const seeking = new AbortController();
    this.#seeking = seeking;
    const abort = () => seeking.abort(signal?.reason);
    signal?.addEventListener('abort', abort);
    const started = this.#host.now();
    const report = (fraction: number, step: number) => {
      onProgress?.(fraction, step);
      const elapsed = this.#host.now() - started;
      if (elapsed < QUIET_SEEK_MS || this.#seeking !== seeking) return;
      this.#seekStatus = { kind: 'working', fraction, step };
      if (unasked && elapsed > UNASKED_SEEK_MS && fraction < 1) {
        this.#cancelSeek();
        this.#seekStatus = { kind: 'stalled', target };
      }
      this.#host.changed();
    };
    try {
      await this.trace.seek(target, { signal: seeking.signal, onProgress: report });
    } finally {
      signal?.removeEventListener('abort', abort);
      if (this.#seeking === seeking) this.#seeking = this.#seekStatus = undefined;
      this.#host.changed();
    }
  }

  #cancelSeek(): void {
    this.#seeking?.abort(abortError('The seek was cancelled, or a newer move overtook it.'));
    this.#seeking = this.#seekStatus = undefined;
  }

  /** Playing has passed the place where `until` would be. A seek to it tells what is wrong. */
  #dropGoal(): void {
    const until = this.#goal;
    this.#goal = END;
    this.trace.statesAt([until]).catch((error) => {
      if (!(error instanceof BadValue)) ignoreAbort(error);
      else if (formatTarget(until) === formatTarget(this.#options.until))
        this.#goalProblem = error.named('until');
      this.#host.changed();
    });
  }

  /** Goes back to `at` to play again, or to the start if `at` leaves nothing to play. */
  #replay(): void {
    const isEmpty = this.trace.locate(this.#home) === 0;
    this.#isAboutToLoop = false;
    this.#player.rest(REST_AFTER_LOOP_MS);
    if (isEmpty) this.#seek(START, {}).catch(ignoreAbort);
    else this.reset();
  }

  /** One unit forward. False if playing has stopped. */
  #stepToward(unit: Unit, goal: Target): boolean {
    const { trace } = this;
    const onTry = this.#onTry;
    // Coarser units would pass over the try, so up to a try it goes by single steps.
    const isBeforeTry = onTry && !AWAITING_VERDICT.includes(trace.state.event.type);
    trace.step(isBeforeTry ? 'step' : onTry && unit === 'queen' ? 'square' : unit, goal);
    if (!this.#stopIfAtTry() && trace.atSolution) this.#host.passedSolution(trace.state);
    // A listener may have paused the figure, moved it or removed it.
    return this.#playing && !this.isSeeking;
  }
}
