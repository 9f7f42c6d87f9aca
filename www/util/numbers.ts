export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** `12,345.678`, as English and Korean both write it. A first use of `Intl` would delay the page. */
export function withCommas(value: number): string {
  return String(Number(value.toFixed(3))).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ',');
}
