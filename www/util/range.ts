/** 0, 1, … up to `length - 1`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
