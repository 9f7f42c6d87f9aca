/**
 * @typedef {(name: string, measured: string, target?: { text: string, met: boolean }) => void} Report
 * @typedef {{ page: import('@playwright/test').Page, site: string, report: Report }} Bench
 */

/**
 * The yardstick: a plain recursive JavaScript bitmask count, without symmetry.
 * @param {Bench['page']} page
 * @param {number} n
 */
export function timeBaseline(page, n) {
  return page.evaluate((n) => {
    const all = 2 ** n - 1;
    /** @type {(columns: number, left: number, right: number) => number} */
    const count = (columns, left, right) => {
      if (columns === all) return 1;
      let total = 0;
      for (let free = all & ~(columns | left | right); free; free &= free - 1) {
        const bit = free & -free;
        total += count(columns | bit, (left | bit) << 1, (right | bit) >> 1);
      }
      return total;
    };
    const started = performance.now();
    const total = count(0, 0, 0);
    return { total, ms: performance.now() - started };
  }, n);
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
