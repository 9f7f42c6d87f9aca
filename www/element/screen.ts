import { html, nothing, render } from 'lit/html.js';
import { FASTEST_VIVID_SPEED } from '../draw/motion.js';
import type { Look } from '../draw/theme.js';
import type { Square } from '../engine/types.js';
import { plainText, voiceOf } from '../locales/voice.js';
import type { Options } from '../options/schema.js';
import { hasModifier } from '../panels/keys.js';
import type { Commands, Model } from '../panels/model.js';
import { alerts, seekNotice } from '../panels/notices.js';
import { Panels } from '../panels/panels.js';
import type { Playback } from '../playback/playback.js';
import { descriptorOf } from '../strategies/index.js';
import { Animator } from './animator.js';
import { actionOf } from './keys.js';
import { isShown, lookOf, prefersStillness } from './surroundings.js';

/** A screen reader needs about a second for a sentence. */
const FASTEST_SPOKEN_SPEED = 1;
/** Keys that slide decks take, and that a focused control of the figure needs for itself. */
const SHARED_KEYS = /^(Arrow.*|Home|End|Enter|.)$/;

export interface Showing {
  options: Options;
  theme: 'light' | 'dark';
  playback: Playback | undefined;
  messages: string[];
  /** The engine cannot run, so the element's own content shows instead of the panels. */
  hasFailed: boolean;
}

/** To a slide deck, a finger that drags the scrubber or the tree would be a swipe. */
function keepDrag(event: PointerEvent): void {
  const isDraggable = (event.target as Element).matches('[type=range], .tree canvas');
  if (isDraggable && event.buttons) event.stopPropagation();
}

/** Puts a figure into a shadow root, and turns what happens there into commands. */
export class Screen {
  readonly #root: ShadowRoot;
  readonly #commands: Commands;
  readonly #panels: Panels;
  readonly #animator = new Animator();
  #pointed: Square | undefined;
  #hasFocus = false;

  constructor(root: ShadowRoot, commands: Omit<Commands, 'point'>) {
    this.#root = root;
    const point = (square: Square | undefined) => {
      this.#pointed = square;
      commands.refresh();
    };
    this.#commands = { ...commands, point };
    this.#panels = new Panels(this.#commands);
  }

  look(base: number): Look {
    return lookOf(this.#root.querySelector('.figure') ?? this.#root.host, base);
  }

  /** `now` is given for a frame that is worth painting the canvases in. */
  show(showing: Showing, now?: number): void {
    const model = this.#modelOf(showing);
    render(this.#template(showing, model), this.#root);
    if (now === undefined || !model.search) return;
    const speed = model.playing ? model.options.speed : 0;
    const { motion, glide } = this.#animator.motion(
      model.search.moment,
      now,
      speed,
      prefersStillness(),
    );
    this.#panels.draw(this.#root, model, {
      look: this.look(model.options.base),
      motion,
      now,
      glide,
    });
    if (motion.progress < 1) this.#commands.refresh();
  }

  /** Canvases give their memory back at once, without waiting for the garbage collector. */
  clear(): void {
    for (const canvas of this.#root.querySelectorAll('canvas')) canvas.width = 0;
    render(nothing, this.#root);
  }

  #modelOf({ options, playback }: Showing): Model {
    const playing = playback?.playing ?? false;
    const search = playback && {
      key: playback.trace.key,
      moment: playback.trace.moment,
      tree: playback.trace.tree.bind(playback.trace),
      timeline: () => playback.extent.timeline(),
      solutions: (grouped: boolean) =>
        playback.solutions.show(playback.trace.moment.stats.solutions, grouped),
    };
    const calm = playing && options.speed > FASTEST_VIVID_SPEED;
    const { hasStrips = false } = descriptorOf(options.strategy);
    return {
      options,
      voice: voiceOf(options),
      playing,
      calm,
      hasStrips,
      search,
      pointed: this.#pointed,
    };
  }

  #template({ options, theme, playback, messages, hasFailed }: Showing, model: Model): unknown {
    if (hasFailed) {
      return html`<slot></slot><div><div class="figure" lang=${options.lang} data-theme=${theme}>${alerts(messages)}</div></div>`;
    }
    // A figure that plays by itself in a post must not talk over the text around it.
    const speaks = !model.playing || (this.#hasFocus && options.speed <= FASTEST_SPOKEN_SPEED);
    const spoken =
      speaks && model.search ? plainText(model.search.moment.sentence(model.voice)) : '';
    return html`<div class="figure" lang=${options.lang} data-theme=${theme} tabindex="0" role="group" aria-label=${model.voice.words.figure}
      @keydown=${this.#keyDown} @pointerdown=${this.#pointerDown} @pointermove=${keepDrag} @focusin=${this.#focusIn} @focusout=${this.#focusOut}>
      ${alerts(messages)}${this.#panels.template(model)}${seekNotice(playback?.seekStatus, model, this.#commands)}
      <div class="unseen spoken" aria-live="polite" aria-atomic="true">${spoken}</div>
    </div>`;
  }

  readonly #keyDown = (event: KeyboardEvent): void => {
    // A deck that moves on leaves the focus behind, on a slide that is only transparent.
    if (!isShown(this.#root.host)) {
      (event.target as HTMLElement).blur();
      return;
    }
    if (event.key === 'Escape') {
      if (this.#root.querySelector('.notice, details[open]')) event.stopPropagation();
      this.#panels.dismiss(this.#root);
      if (this.#root.querySelector('.notice')) this.#commands.act('cancel');
      return;
    }
    const action = actionOf(event);
    if (action) {
      event.preventDefault();
      this.#commands.act(action);
    }
    const isTyping = (event.target as Element).matches('input, select');
    const isPressing = event.key === ' ' || event.key.startsWith('Arrow');
    if (
      action ||
      (!hasModifier(event) && (isPressing || (isTyping && SHARED_KEYS.test(event.key))))
    ) {
      event.stopPropagation();
    }
  };

  readonly #pointerDown = (event: PointerEvent): void => {
    this.#panels.dismiss(this.#root, event.target as Element);
  };

  readonly #focusIn = (): void => {
    this.#hasFocus = true;
  };

  readonly #focusOut = (event: FocusEvent): void => {
    this.#hasFocus = this.#root.contains(event.relatedTarget as Node | null);
    if (!this.#hasFocus) this.#panels.dismiss(this.#root);
  };
}
