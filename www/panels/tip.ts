import type { Point } from '../surface/surface.js';

const GAP = 8;

/** Puts a tip below a spot of its parent, or above where the window ends. */
export function placeTip(stage: Element, spot: Point, radius: number): void {
  const tip = stage.querySelector<HTMLElement>('.tip');
  if (!tip) return;
  const { top, height } = stage.getBoundingClientRect();
  const below = spot.y + radius + GAP;
  const fitsBelow = top + ((below + tip.offsetHeight) * height) / stage.clientHeight < innerHeight;
  const left = Math.min(spot.x - tip.offsetWidth / 2, stage.clientWidth - tip.offsetWidth);
  tip.style.left = `${Math.max(left, 0)}px`;
  tip.style.top = `${fitsBelow ? below : spot.y - radius - GAP - tip.offsetHeight}px`;
}
