import type { TraceState } from '../engine/types.js';
import type { Language } from '../locales/languages.js';
import type { Playback } from '../playback/playback.js';
import type { ErrorDetail, SolutionDetail } from './api.js';
import { type Fault, messageOf } from './faults.js';

/** The same in every language, so that a change of language does not report a fault again. */
const keyOf = (fault: Fault) => messageOf(fault, 'en');

/** Fires an element's events, each piece of news once. */
export class Announcer {
  readonly #element: HTMLElement;
  readonly #memory: { reported: string[] };
  #announced = '';

  constructor(element: HTMLElement, memory: { reported: string[] }) {
    this.#element = element;
    this.#memory = memory;
  }

  solution({ stats, queens }: TraceState): void {
    this.#fire<SolutionDetail>('solution', { index: stats.solutions, queens: queens.map(Number) });
  }

  faults(faults: Fault[], lang: Language): void {
    const fresh = faults.filter((fault) => !this.#memory.reported.includes(keyOf(fault)));
    this.#memory.reported = faults.map(keyOf);
    for (const fault of fresh) {
      this.#fire<ErrorDetail>('error', { option: fault.option, message: messageOf(fault, lang) });
    }
  }

  state({ trace, playing }: Playback): void {
    const news = [trace.key, trace.moment.step, playing].join();
    if (news === this.#announced) return;
    this.#announced = news;
    this.#fire('statechange');
  }

  #fire<Detail>(type: string, detail?: Detail): void {
    this.#element.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
