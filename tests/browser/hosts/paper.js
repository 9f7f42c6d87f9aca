// Reading printed pages, with poppler's pdftotext.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findOnPath, root } from '../../../scripts/lib/shell.mjs';
import { expect, test } from '../harness.js';

export const exampleUrl = (name) => pathToFileURL(join(root, 'examples', name)).href;

/** Each page's text. Outside CI, a test without pdftotext is skipped. */
export function pagesOf(pdf) {
  test.skip(!process.env.CI && !findOnPath('pdftotext'), 'pdftotext is not on PATH');
  const text = execFileSync('pdftotext', ['-', '-'], { input: pdf, encoding: 'utf8' });
  return text
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' '));
}

export function expectBlogOnPaper(pages) {
  const text = pages.join(' ');
  for (const part of ['Try the queen of row 3', 'def dfs(row)', 'squares tried'])
    expect(text).toContain(part);
}
