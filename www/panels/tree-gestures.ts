import { html, type TemplateResult } from 'lit/html.js';
import { pointIn } from '../surface/screen.js';
import type { Point } from '../surface/surface.js';
import { clamp } from '../util/numbers.js';

const DRAG_THRESHOLD = 5;
const DOUBLE_CLICK_MS = 400;

/** What a pointer can mean on the tree. Points are in the canvas's own pixels. */
export interface TreeGestureHandlers {
  /** Returns the CSS cursor for that point. */
  hover(at: Point): string;
  /** Returns whether anything was there. */
  click(at: Point): boolean;
  drag(by: Point): void;
  /** By a number of steps, from -1 to 1. */
  zoom(steps: number): void;
  leave(): void;
}

/** The tree's canvas, which tells pointing from clicking, dragging, zooming and scrolling. */
export class TreeGestures {
  readonly #handlers: TreeGestureHandlers;
  #lastClick = -Infinity;
  #press: { at: Point; isDrag: boolean } | undefined;

  constructor(handlers: TreeGestureHandlers) {
    this.#handlers = handlers;
  }

  template(): TemplateResult {
    return html`<canvas aria-hidden="true" @pointerdown=${this.#down} @pointermove=${this.#move} @pointerup=${this.#up}
      @pointerleave=${this.cancel} @pointercancel=${this.cancel} @wheel=${this.#wheel}></canvas>`;
  }

  readonly cancel = (): void => {
    this.#press = undefined;
    this.#handlers.leave();
  };

  readonly #down = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const canvas = event.target as Element;
    canvas.setPointerCapture(event.pointerId);
    this.#press = { at: pointIn(canvas, event), isDrag: false };
    this.#move(event);
  };

  readonly #move = (event: PointerEvent): void => {
    const canvas = event.target as HTMLElement;
    const at = pointIn(canvas, event);
    const { at: from = at, isDrag = false } = this.#press ?? {};
    const moved = { x: at.x - from.x, y: at.y - from.y };
    // A finger that goes up or down is scrolling the page.
    const isScroll = event.pointerType === 'touch' && Math.abs(moved.y) * 2 > Math.abs(moved.x);
    if (!isDrag && Math.hypot(moved.x, moved.y) <= DRAG_THRESHOLD) {
      canvas.style.cursor = this.#handlers.hover(at);
    } else if (!isDrag && isScroll) {
      this.cancel();
    } else {
      this.#press = { at, isDrag: true };
      this.#handlers.drag(moved);
    }
  };

  readonly #up = (event: PointerEvent): void => {
    const isClick = this.#press?.isDrag === false;
    this.#press = undefined;
    // The first click of two has moved the tree, so the second would hit another node.
    if (!isClick || event.timeStamp - this.#lastClick < DOUBLE_CLICK_MS) return;
    if (this.#handlers.click(pointIn(event.target as Element, event)))
      this.#lastClick = event.timeStamp;
  };

  /** A plain wheel scrolls the page. With Ctrl, which a trackpad's pinch also sets, it zooms. */
  readonly #wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.#handlers.zoom(clamp(-event.deltaY / 50, -1, 1));
  };
}
