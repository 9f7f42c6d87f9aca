import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { detectLanguage } from '../../www/run/language.ts';
import { cleanSource, decodeSource, isTooLong } from '../../www/run/source.ts';

test.each([
  ['\ufeffa\r\nb\rc', 'a\nb\nc'],
  ['if a:\n\u00a0\u00a0b\u200b', 'if a:\n  b'],
  ['    if a:\n\n# note\n      b', 'if a:\n\n# note\n  b'],
  ['Here it is:\n```c++\nint a;\n```\nGood luck!', '\n\nint a;\n\n'],
  ['```python\na = 1', '\na = 1'],
  ['"""\n```\n.Q\n```\n"""\na = 1', '"""\n```\n.Q\n```\n"""\na = 1'],
])('cleaning %j keeps every line where it was', (pasted, clean) => {
  expect(cleanSource(pasted)).toBe(clean);
});

test('a file may be UTF-8, UTF-16 or CP949', () => {
  expect(decodeSource(Buffer.from('\ufeff// 가'))).toBe('// 가');
  expect(decodeSource(Buffer.from('\ufeff// 가', 'utf16le'))).toBe('// 가');
  expect(decodeSource(Uint8Array.of(0x2f, 0x2f, 0x20, 0xb0, 0xa1))).toBe('// 가');
});

test('the limit on length counts bytes', () => {
  expect([isTooLong('a'.repeat(65_536)), isTooLong('가'.repeat(21_846))]).toEqual([false, true]);
});

test('every sample program and listing is told for its language', () => {
  const languages = { c: 'c', cpp: 'cpp', py: 'python', java: 'java' };
  let seen = 0;
  for (const folder of ['tests/programs', 'www/strategies', 'www/page/code/examples']) {
    const base = new URL(`../../${folder}/`, import.meta.url);
    for (const file of readdirSync(base, { recursive: true })) {
      const language = languages[file.split('.')[1]];
      if (!language) continue;
      seen++;
      const source = cleanSource(readFileSync(new URL(file, base), 'utf8'));
      expect.soft(detectLanguage(source), file).toBe(language);
    }
  }
  expect(seen).toBeGreaterThan(50);
});

test.each([
  ['n = input()\nprint n', 'python2'],
  ['for i in xrange(4): pass', 'python2'],
  ['xrange = range\nfor i in xrange(4): print (i)', 'python'],
  ['# include the last row\nprint("print x", 7 // 2)', 'python'],
  ['def f(n):\n    return {n: f"{g(n)} {n}"}  # int f() {', 'python'],
  ['var totalNQueens = function(n) { return 0; };', 'javascript'],
  ['const go = (row) => { return row; }', 'javascript'],
  ['class Solution { public int totalNQueens(int n) { return 0; } }', 'java'],
  ['/* def f(n): */ int solution(int n) { return 0; }', 'c'],
  ['#include <stdio.h>\nvoid f(int &n) {}', 'cpp'],
  ['#include <stdio.h>\nint main() { int class, new; puts("std::cout"); }', 'c'],
])('%j is %s', (source, language) => {
  expect(detectLanguage(source)).toBe(language);
});
