// The text that is compiled: the program as pasted, with what its own compiler took for granted.
// No change moves a line.
import { codeOf, replaceCode } from './code-text.js';
import type { Diagnostic, Remark } from './diagnostics.js';
import { type Entry, entryOf, IMPLIED } from './entry.js';
import { OWN_SUFFIX } from './names.js';
import type { Dialect } from './options.js';

export interface Draft {
  dialect: Dialect;
  source: string;
  /** Included before the source. */
  prelude: string;
  options: string[];
  /** Only a program without a `main` has one. */
  entry?: Entry;
}

/** Without its header, C takes each of these for another signature, and in wasm that traps. */
const SIGNATURE_HEADERS = {
  'stdlib.h': /\b(srand|qsort|atof|atoll)\s*\(/,
  'time.h': /\b(time|clock)\s*\(/,
};

/** The parts of `bits/stdc++.h` that are not precompiled, and the names that call for each. */
const RARE_HEADERS = {
  random: /\b(mt19937\w*|random_device|default_random_engine|\w+_distribution)\b/,
  ranges: /\b(views|ranges)::/,
  thread: /\bthis_thread\b/,
  complex: /\bcomplex\s*</,
  valarray: /\bvalarray\s*</,
};

/** `try` and `throw` compile with these, though nothing can be caught. */
const ACCEPT_EXCEPTIONS = ['-fcxx-exceptions', '-fexceptions', '-fignore-exceptions'];

const MAIN = /\bmain\s*\(/;

/** `void main`, and `main` with no type. */
const UNTYPED_MAIN = /\bvoid(?=\s+main\s*\()|main(?<=(?:^|[;}]|#.*\n)\s*main)(?=\s*\()/g;

const WINDOWS_FORMAT = /%(\d*)I64(?=[dux])/g;

/** It lets a judge's class compile at home. */
const EMPTY_MAIN = /\bint\s+main\s*\([^)]*\)\s*\{\s*(?:return\s+0\s*;\s*)?\}/g;

function standardise(pasted: string): string {
  const source = pasted.replace(WINDOWS_FORMAT, '%$1ll');
  return replaceCode(source, UNTYPED_MAIN, (word) => (word === 'void' ? 'int' : `int ${word}`));
}

function impliedHeaders(source: string, code: string, dialect: Dialect, isJudged: boolean): string {
  const named = Object.entries(dialect === 'c' ? SIGNATURE_HEADERS : RARE_HEADERS)
    .filter(([, names]) => names.test(code))
    .map(([header]) => `#include <${header}>\n`);
  const takesAll =
    dialect === 'c'
      ? isJudged && !/\b(typedef\b[^;]*\bbool|define\s+bool)\b/.test(code)
      : isJudged || !/#\s*include/.test(source);
  return named.join('') + (takesAll ? IMPLIED[dialect] : '');
}

/** There is none for a program with nothing to run. */
export function firstDraft(pasted: string, dialect: Dialect): Draft | undefined {
  const whole = standardise(pasted);
  const trimmed = replaceCode(whole, EMPTY_MAIN, (main) => main.replace(/[^\n]/g, ''));
  const code = codeOf(trimmed);
  const entry = MAIN.test(code) ? undefined : entryOf(code, dialect);
  if (!entry && !MAIN.test(codeOf(whole))) return undefined;

  const source = entry ? trimmed : whole;
  return {
    dialect,
    source,
    prelude: impliedHeaders(source, code, dialect, entry !== undefined) + (entry?.before ?? ''),
    options: dialect === 'cpp' && /\b(try|throw)\b/.test(code) ? ACCEPT_EXCEPTIONS : [],
    entry,
  };
}

/** Names of the standard library that C programs use without their headers. */
const C_HEADERS = {
  'stdbool.h': /^(bool|true|false)$/,
  'stdio.h': /^(NULL|EOF|FILE|stdin|stdout|stderr|size_t)$/,
  'stdint.h': /^u?int\d+_t$/,
  'limits.h': /^(INT|LONG|LLONG)_M(AX|IN)$/,
};

/** Renames what the program declares, and leaves the library's function or method of that name. */
function rename(source: string, name: string): string {
  const uses = new RegExp(
    `\\b(?<!std\\s*::\\s*)(?!(?<=(\\.|->)\\s*)${name}\\s*\\()\\b${name}\\b`,
    'g',
  );
  return replaceCode(source, uses, () => name + OWN_SUFFIX);
}

const CLASHES = [
  /^reference to '(\w+)' is ambiguous/,
  /^call to '(\w+)' is ambiguous/,
  /^redefinition of '(\w+)'/,
  /^conflicting types for '(\w+)'/,
  /^static declaration of '(\w+)' follows/,
  /^declaration conflicts with target of using|^functions that differ only in their return type/,
];

/** The name that the program and a header both declare, if that is what the error is about. */
function clashingName(error: Diagnostic, source: string): string | undefined {
  const found = CLASHES.map((pattern) => pattern.exec(error.message)).find(Boolean);
  if (!found) return undefined;
  // A function that the compiler has built in counts as declared where the error is.
  const isLibrarys = (note: Remark) =>
    note.line === undefined || (note.line === error.line && note.column === error.column);
  const isAmbiguous = error.message.endsWith('ambiguous');
  if (!error.notes.some(isLibrarys) || (isAmbiguous && error.notes.every(isLibrarys)))
    return undefined;
  const line = source.split('\n')[(error.line ?? 0) - 1] ?? '';
  return found[1] ?? /^\w+/.exec(line.slice(error.column - 1))?.[0];
}

const ZEROED_ARRAY = /\w+\s*(?:\[[^\]]*\]\s*)+=?\s*\{[\s{}0,]*(?:(?:false|NULL)[\s{},]*)?\}/g;

/** GCC takes `int row[n] = {0}`. For Clang, a second declarator has to clear the array. */
function clearArrays({ source, dialect }: Draft, line: number): string {
  const lines = source.split('\n');
  const nothing = dialect === 'c' ? '(void *)0' : 'nullptr';
  lines[line - 1] = replaceCode(lines[line - 1] ?? '', ZEROED_ARRAY, (found) => {
    const [name] = found.split(/\W/);
    const clear = `__builtin_memset(${name}, 0, sizeof ${name})`;
    return `${found.slice(0, found.lastIndexOf(']') + 1)}, *__${name} = (${clear}, ${nothing})`;
  });
  return lines.join('\n');
}

function repair(draft: Draft, error: Diagnostic): Draft {
  const { source, prelude, dialect } = draft;
  const before = (text: string) =>
    prelude.includes(text) ? draft : { ...draft, prelude: `${prelude}${text}\n` };
  const quoted = /'(\w+)'/.exec(error.message)?.[1] ?? '';

  if (error.notes.some(({ message }) => message.startsWith('previous implicit declaration')))
    return before(`void ${quoted}();`);

  // C++ with C's headers is taken for C.
  if (error.message.startsWith("must use 'struct' tag")) {
    const tag = /type '(\w+)'/.exec(error.message)?.[1];
    return before(`typedef struct ${tag} ${tag};`);
  }

  const clashing = clashingName(error, source);
  if (clashing && !clashing.endsWith(OWN_SUFFIX))
    return { ...draft, source: rename(source, clashing) };

  if (dialect === 'c' && /^(unknown type name|use of undeclared identifier)/.test(error.message)) {
    const header = Object.entries(C_HEADERS).find(([, names]) => names.test(quoted))?.[0];
    if (header) return before(`#include <${header}>`);
  }

  if (error.message.startsWith('variable-sized object may not be initialized') && error.line)
    return { ...draft, source: clearArrays(draft, error.line) };
  return draft;
}

/** A draft that may do better, if some of the errors are not the program's fault. */
export function nextDraft(draft: Draft, errors: Diagnostic[]): Draft | undefined {
  const next = errors.reduce(repair, draft);
  return next.source === draft.source && next.prelude === draft.prelude ? undefined : next;
}
