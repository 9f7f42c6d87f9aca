export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
