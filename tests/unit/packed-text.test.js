import { expect, test } from 'vitest';
import { packText, unpackText } from '../../www/util/packed-text.ts';

const TEXT = '퀸 </script> \u{1F451}\r\n'.repeat(500);

test('text comes back whole from a fragment that needs no escaping', async () => {
  const packed = await packText(TEXT);
  expect(packed).toMatch(/^[\w-]{20,200}$/);
  expect(await unpackText(packed, 20_000)).toBe(TEXT);
});

test('damaged, cut or oversized text is refused', async () => {
  const packed = await packText(TEXT);
  await expect(unpackText(packed.slice(0, -8), 20_000)).rejects.toThrow();
  await expect(unpackText(`!${packed}`, 20_000)).rejects.toThrow();
  await expect(unpackText(packed, 1000)).rejects.toThrow('longer than 1000');
});
