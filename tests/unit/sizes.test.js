import { expect, test } from 'vitest';
import { checkSizes } from '../../www/run/sizes.ts';

const COUNTS = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596];

/** Checks a right program that takes `msAt(n)`, and gives each size's limit and status. */
async function check(msAt) {
  const limits = [];
  const runner = {
    async run(program, { n, traced, limitMs = 10_000 }) {
      limits.push(limitMs);
      const run = {
        ...program,
        n,
        ms: Math.min(msAt(n), limitMs),
        events: traced ? [] : undefined,
      };
      if (msAt(n) > limitMs) return { ...run, output: '', failure: { kind: 'timeout' } };
      return { ...run, output: `${COUNTS[n - 1]}\n` };
    },
  };
  const statuses = [];
  for await (const { status } of checkSizes(runner, { language: 'c', source: '' }, 4, {}))
    statuses.push(status);
  return { limits, statuses };
}

test('an endless loop on a tiny board is not waited for', async () => {
  expect(await check((n) => (n < 2 ? 1 : Infinity))).toEqual({
    limits: [10_000, 3010],
    statuses: ['right', 'wrong'],
  });
});

test('a program that is slow whatever the size keeps its time', async () => {
  const { statuses } = await check(() => 8000);
  expect(statuses.slice(0, 6)).toEqual(Array(6).fill('right'));
  expect(statuses).not.toContain('wrong');
});

test('a size that cannot finish runs only briefly, and is not called wrong', async () => {
  const { limits, statuses } = await check((n) => 3000 * 5 ** (n - 11));
  expect(statuses.slice(10)).toEqual(['right', 'slow', 'slow', 'slow']);
  expect(limits.slice(10)).toEqual([10_000, 1000, 1000, 1000]);
});
