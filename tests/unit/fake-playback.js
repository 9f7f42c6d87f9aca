// A Playback on a clock that the test winds, over a trace that is only a list of event types.
import { missingPosition, parsePosition } from '../../www/engine/position.ts';
import { Playback } from '../../www/playback/playback.ts';

const FRAME_MS = 20;
const STOPS = { square: /start|place|prune|solution|done/, queen: /start|place|solution|done/ };

/** Tries are at steps 1, 3, 6 and 9, the solution is step 8, and the end step 11. */
export const EVENTS = 'start try place try compare prune try place solution try prune done'.split(
  ' ',
);

class FakeTrace {
  key = 'fake';
  hasVerdicts = true;
  isDisposed = false;
  /** While true, a seek only reports progress, on each `work()`. */
  isSlow = false;
  work = () => {};

  constructor(events, step = 0) {
    this.events = events;
    this.#moveTo(step);
  }

  get state() {
    return this.moment;
  }

  get atSolution() {
    return this.moment.event.type === 'solution';
  }

  locate(target) {
    return Math.sign(this.moment.step - this.#stepOf(target));
  }

  step(unit, until = { kind: 'end' }) {
    return this.#walk(1, unit, this.#stepOf(until));
  }

  back(unit) {
    return this.#walk(-1, unit);
  }

  async seek(target, { signal, onProgress }) {
    await (this.isSlow &&
      new Promise((_, reject) => {
        signal.addEventListener('abort', () => reject(signal.reason));
        this.work = () => onProgress(0.1, 1);
      }));
    signal.throwIfAborted();
    const [{ step }] = await this.statesAt([target]);
    this.#moveTo(step);
  }

  advance(target, limit = target) {
    const step = Math.min(this.#stepOf(target), this.#stepOf(limit));
    this.#moveTo(Math.min(step, this.events.length - 1));
    return step < this.events.length;
  }

  async statesAt(targets) {
    return targets.map((target) => {
      if (this.#stepOf(target) < this.events.length) return this.#stateAt(this.#stepOf(target));
      throw missingPosition(target, this.#stateAt(this.events.length - 1));
    });
  }

  copy() {
    return new FakeTrace(this.events, this.moment.step);
  }

  dispose() {
    this.isDisposed = true;
  }

  #stepOf({ kind, number }) {
    if (kind === 'end') return this.events.length - 1;
    if (kind === 'step') return number;
    const solutions = this.events.flatMap((type, step) => (type === 'solution' ? step : []));
    return solutions[number - 1] ?? Infinity;
  }

  #stateAt(step) {
    const solutions = this.events.slice(0, step + 1).filter((type) => type === 'solution').length;
    return { step, event: { type: this.events[step] }, stats: { solutions } };
  }

  #moveTo(step) {
    this.moment = this.#stateAt(step);
  }

  #walk(by, unit, until) {
    let step = this.moment.step + by;
    if (!this.events[step]) return false;
    while (step !== until && STOPS[unit]?.test(this.events[step]) === false) step += by;
    this.#moveTo(step);
    return true;
  }
}

export function optionsOf({ at = 0, until = 'end', ...others } = {}) {
  const positions = { at: parsePosition(at), until: parsePosition(until) };
  return { unit: 'step', speed: 10, loop: false, ...positions, ...others };
}

/** Lets every pending promise settle. */
export const settle = () => new Promise(setImmediate);

export async function fakePlayback(chosen, events = EVENTS) {
  const trace = new FakeTrace(events);
  const clock = { now: 0 };
  const solutions = [];
  const playback = new Playback(trace, optionsOf(chosen), {
    now: () => clock.now,
    changed() {},
    passedSolution: ({ step }) => solutions.push(step),
  });
  await playback.reset();

  /** Runs frames for some milliseconds, and gives the steps that they moved to. */
  async function run(milliseconds) {
    const steps = [trace.moment.step];
    for (const end = clock.now + milliseconds; clock.now < end; clock.now += FRAME_MS) {
      playback.tick();
      await settle();
      if (steps.at(-1) !== trace.moment.step) steps.push(trace.moment.step);
    }
    return steps.slice(1);
  }
  return {
    playback,
    trace,
    clock,
    solutions,
    run,
    place: () => [trace.moment.step, playback.playing],
  };
}
