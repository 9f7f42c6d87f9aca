import { END, START, type Target } from '../engine/position.js';
import { BadValue } from '../input/bad-value.js';
import type { Action } from '../panels/model.js';
import { nextSolution, previousSolution, stepOut, stepOver } from '../playback/jumps.js';
import type { Figure } from '../playback/playback.js';
import { SPEEDS } from '../playback/speeds.js';

/** Does what a button or a key asks for. */
export function perform(action: Action, figure: Figure, setSpeed: (speed: number) => void): void {
  const { moment } = figure.run;
  const { speed } = figure.options;
  const go = (target: Target | undefined) => target && figure.go(target);
  const actions: Record<Action, () => unknown> = {
    toggle: () => (figure.playing ? figure.pause() : figure.play()),
    pause: () => figure.pause(),
    cancel: () => figure.takeOver(),
    step: () => figure.step(),
    back: () => figure.back(),
    reset: () => {
      figure.takeOver();
      figure.reset(false);
    },
    start: () => go(START),
    end: () => go(END),
    previousSolution: () => go(previousSolution(moment)),
    nextSolution: () => goOrEnd(figure, nextSolution(moment)),
    stepOver: () => go(stepOver(moment)),
    stepOut: () => go(stepOut(moment)),
    faster: () => setSpeed(SPEEDS.find((other) => other > speed) ?? speed),
    slower: () => setSpeed(SPEEDS.findLast((other) => other < speed) ?? speed),
  };
  actions[action]();
}

/** After the last solution comes the end, not a message. */
function goOrEnd(figure: Figure, target: Target | undefined): void {
  if (!target) return;
  figure.takeOver();
  figure
    .seek(target)
    .catch((error) =>
      error instanceof BadValue ? figure.go(END) : figure.report(error, 'position'),
    );
}
