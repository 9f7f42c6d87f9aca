// Reads the messages of the compiler and the linker.
import type { Failure } from '../../recording/format.js';
import { codeOf, lineAt } from './code-text.js';
import { ownName } from './names.js';

export interface Remark {
  /** Left out if it is not about the program's own file. */
  line?: number;
  column: number;
  message: string;
}

export interface Diagnostic extends Remark {
  notes: Remark[];
}

const REMARK = /^(?:(.+?):(\d+):(\d+): )?(?:fatal )?(error|note): (.*)$/gm;

export function compilerErrors(output: string, ownFile: string): Diagnostic[] {
  const errors: Diagnostic[] = [];
  for (const [, file, line, column, level, message = ''] of output.matchAll(REMARK)) {
    const remark = {
      line: file === ownFile ? Number(line) : undefined,
      column: Number(column),
      message,
    };
    if (level === 'error') errors.push({ ...remark, notes: [] });
    else errors.at(-1)?.notes.push(remark);
  }
  return errors;
}

/** An error inside a header is put on the line that used the header. */
export function compilerFailure({ line, message, notes }: Diagnostic): Failure {
  return {
    kind: 'error',
    line: line ?? notes.find((note) => note.line)?.line,
    message: ownName(message),
  };
}

export function linkerFailure(output: string, source: string): Failure {
  const code = codeOf(source);
  if (/memory too (small|large)/.test(output)) return { kind: 'crash', cause: 'memory' };
  const [message, name] = /undefined symbol: (?:\w+::)*(\w+).*/.exec(output) ?? [output.trim()];
  const index = name ? code.search(new RegExp(`\\b${name}\\b`)) : -1;
  return {
    kind: 'error',
    line: index < 0 ? undefined : lineAt(code, index),
    message: ownName(message),
  };
}
