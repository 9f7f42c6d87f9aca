import type { Descriptor } from '../descriptor.js';
import { formatSet } from '../formula.js';
import { descriptor as forward } from '../forward/index.js';
import java from './Main.java?raw';
import c from './main.c?raw';
import python from './main.py?raw';
import rust from './main.rs?raw';
import { pseudocode } from './pseudocode.js';

/** Forward checking without MRV: all but the choice of the row reads as in `forward`. */
export const descriptor: Descriptor = {
  ...forward,
  sources: { c, python, java, rust },
  pseudocode,
  fillsRowsInOrder: true,

  sentence(snapshot, voice) {
    const { event } = snapshot;
    if (event.type !== 'choose') return forward.sentence(snapshot, voice);
    return voice.words.steps.chooseTop(event.row + voice.base, event.open.length);
  },

  formula(snapshot, voice) {
    const { event } = snapshot;
    const { codeBase } = voice;
    if (event.type === 'solution') return undefined;
    if (event.type !== 'choose') return forward.formula(snapshot, voice);
    return [
      { code: `choices = open[${event.row + codeBase}] = ${formatSet(event.open, codeBase)}` },
    ];
  },

  innerCall: (snapshot, voice) =>
    snapshot.event.type === 'choose' ? undefined : forward.innerCall?.(snapshot, voice),
};
