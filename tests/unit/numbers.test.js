import { expect, test } from 'vitest';
import { withCommas } from '../../www/util/numbers.ts';

test.each(['en', 'ko'])('numbers are written as Intl writes them in %s', (lang) => {
  const wholes = Array.from({ length: 34 }, (_, power) => 3 ** power);
  const others = [0, 999, 1000, -1234, 0.5, 2.5556, 1234.125, 999.9999, Number.MAX_SAFE_INTEGER];
  for (const value of [...wholes, ...others])
    expect(withCommas(value)).toBe(value.toLocaleString(lang));
});
