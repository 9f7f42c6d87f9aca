import { highlight, type Token } from './highlight.js';

export const CODE_LANGUAGES = ['c', 'python', 'java', 'rust', 'pseudo'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

export interface Listing {
  /** The program as it is shown and copied: no labels, and no final line break. */
  text: string;
  lines: { tokens: Token[]; labels: string[] }[];
}

/** A trailing comment of labels, such as `// @try @place` or `# @try`. */
const LABELS = /\s*(?:\/\/|#) (?=@)/;

/** Separates a program's labels from its code, and highlights the code. */
export function parseListing(source: string): Listing {
  const lines = source
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => {
      const [code = '', comment = ''] = line.split(LABELS);
      return { code, labels: comment.match(/\w+/g) ?? [] };
    });
  return {
    text: lines.map(({ code }) => code).join('\n'),
    lines: lines.map(({ code, labels }) => ({ tokens: highlight(code), labels })),
  };
}
