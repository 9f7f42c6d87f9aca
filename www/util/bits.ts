export function hasBit(mask: number, bit: number): boolean {
  return ((mask >>> bit) & 1) === 1;
}

/** The set bits of a mask, lowest first. */
export function bitsOf(mask: number): number[] {
  const bits = [];
  for (let bit = 0; bit < 32; bit++) if (hasBit(mask, bit)) bits.push(bit);
  return bits;
}
