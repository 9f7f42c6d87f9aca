import { expect, test } from 'vitest';
import { packTour, unpackTour } from '../../www/page/tour/link.ts';
import { stopOf } from '../../www/page/tour/stop.ts';
import { packText } from '../../www/util/packed-text.ts';

const stop = (caption, options) => stopOf(caption, new Map(Object.entries(options)));
const STOPS = [stop('<b>퀸</b> & "more"', { at: 'node:0,2' }), stop('', { n: '8', predict: '' })];
const linkOf = async (data) => `#tour=1.${await packText(JSON.stringify(data))}`;

test('a tour survives its link, even with a full stop after it', async () => {
  expect(await unpackTour(`${await packTour(STOPS)}.`)).toEqual(STOPS);
});

test('a link of version 1 keeps opening', async () => {
  expect(await unpackTour('#tour=1.eJyLjlbySC1K1VPSqVbKU7JSMlXSUUosUbJSslSqjY0FAH1UB-w')).toEqual([
    stop('Here.', { at: '9', n: '5' }),
  ]);
});

test('the longest tour fits', async () => {
  const stops = Array(100).fill(stop('👑'.repeat(500), { at: 'end' }));
  expect(await unpackTour(await packTour(stops))).toEqual(stops);
});

test('a link that is cut short anywhere is damaged', async () => {
  const link = await packTour(STOPS);
  for (let end = '#tour='.length; end < link.length - 1; end += 7)
    expect(await unpackTour(link.slice(0, end)), String(end)).toBe('damaged');
});

test.each([
  [{}],
  [[]],
  [[['No options']]],
  [[[7, {}]]],
  [[['A number', { n: 8 }]]],
  [[['x'.repeat(501), {}]]],
  [Array(101).fill(['', {}])],
])('data of another shape is damaged (case %#)', async (data) => {
  expect(await unpackTour(await linkOf(data))).toBe('damaged');
});

test('only options of a stop come through, and a later version is named', async () => {
  const [{ options }] = await unpackTour(await linkOf([['', { onclick: 'x', lang: 'ko' }]]));
  expect([...options]).toEqual([['at', 'start']]);
  expect(await unpackTour('#tour=2.abc')).toBe('newer');
});
