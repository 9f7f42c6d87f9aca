import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { invocation, quoteForWindows } from '../../scripts/lib/shell.mjs';
import { nodeVersionProblem } from '../../scripts/lib/toolchain.mjs';

test.each([
  ['--no', '--no'],
  ['C:\\Users\\My Name\\a.wasm', '"C:\\Users\\My Name\\a.wasm"'],
  ['C:\\R&D\\', '"C:\\R&D\\\\"'],
  ['say "hi"', '"say ""hi"""'],
  ['', '""'],
])('cmd.exe gets %j as %j', (argument, quoted) => {
  expect(quoteForWindows(argument)).toBe(quoted);
});

test('only npm on Windows goes through a shell', () => {
  const args = ['exec', 'a b'];
  expect(invocation('npm', args, true)).toEqual({ file: 'npm exec "a b"', rest: [], shell: true });
  expect(invocation('npm', args, false)).toEqual({ file: 'npm', rest: args, shell: false });
  expect(invocation('cargo', args, true)).toEqual({ file: 'cargo', rest: args, shell: false });
});

test('quoted paths pass through a shell whole', () => {
  const paths = ['My Projects/n queens.wasm', 'R&D (old)', '내 문서', "it's", ''];
  const words = [process.execPath, '-p', 'JSON.stringify(process.argv.slice(1))', ...paths];
  expect(JSON.parse(execSync(words.map(quoteForWindows).join(' ')))).toEqual(paths);
});

test('a Node that the tools refuse is named, with what is needed', () => {
  for (const version of ['20.19.0', '20.20.1', '22.12.0', '23.0.0', '24.1.0'])
    expect(nodeVersionProblem(version)).toBeUndefined();
  for (const version of ['18.20.4', '20.9.0', '20.18.3', '21.7.0', '22.11.0'])
    expect(nodeVersionProblem(version)).toMatch(new RegExp(`20\\.19.*22\\.12.*${version}`));
});
