// Gives a `main` to a program that has only a function for its judge to call.
import { lineAt } from './code-text.js';
import type { Dialect } from './options.js';

export interface Entry {
  line: number;
  /** Code to go before the source, and after it. */
  before: string;
  after: string;
}

interface Definition {
  name: string;
  result: string;
  owner?: string;
  parameters: string;
  index: number;
}

/** The file that `main` claims to be from, so that it is not traced. */
const ENTRY_FILE = 'entry';

const JUDGES_NAMES = /^(solveNQueens|totalNQueens|nQueens?|solution)$/i;
const WHOLE_NUMBER = /^(const\s+)?(unsigned|int|long|short|size_t)\b[\w\s&]*$/;
const WITH_RETURN_SIZES = /^int\s+\w+\s*,\s*int\s*\*\s*\w+\s*,\s*int\s*\*\s*\*\s*\w+$/;
const DEFINITION = /\b(?<=[\w>*&]\s*)(?:(\w+)::)?(\w+)\s*\(([^(){};]*)\)\s*(?:const\s*)?\{/g;

/** The class whose braces are open at the index. */
function classAt(code: string, index: number): string | undefined {
  const open: (string | undefined)[] = [];
  const braces = /\b(?:class|struct)\s+(\w+)[^;(){}]*\{|[{}]/g;
  for (const [text, name] of code.slice(0, index).matchAll(braces)) {
    if (text === '}') open.pop();
    else open.push(name);
  }
  return open.at(-1);
}

/** A function that takes the size: one with a name that judges use, or one that nothing calls. */
function findEntry(code: string): Definition | undefined {
  const candidates = [...code.matchAll(DEFINITION)]
    .map(({ 1: owner, 2: name = '', 3: parameters = '', index }) => {
      return { owner, name, parameters: parameters.trim(), index };
    })
    .filter(
      ({ parameters }) => WHOLE_NUMBER.test(parameters) || WITH_RETURN_SIZES.test(parameters),
    );
  const isUnused = ({ name }: { name: string }) =>
    code.match(new RegExp(`\\b${name}\\s*\\(`, 'g'))?.length === 1;
  const named = candidates.filter(({ name }) => JUDGES_NAMES.test(name));
  const entry = named.find(isUnused) ?? named[0] ?? candidates.findLast(isUnused);
  if (!entry) return undefined;
  const before = code.slice(0, entry.index).replace(/^[ \t]*#.*/gm, ';');
  const result = before.split(/[;{}]|(?<!:):(?!:)/).at(-1) ?? '';
  return { ...entry, result, owner: entry.owner ?? classAt(code, entry.index) };
}

function callInC({ name, parameters, result }: Definition): string {
  if (!WITH_RETURN_SIZES.test(parameters)) {
    const call = `${name}(__host_board_size())`;
    return /\b(void|bool)\b|\*/.test(result) ? `${call};` : `__host_return_number(${call});`;
  }
  return `
    int __count = 0, *__rows = 0;
    char ***__boards = ${name}(__host_board_size(), &__count, &__rows);
    __host_open_list();
    for (int __board = 0; __board < __count; __board++) {
      __host_open_list();
      for (int __row = 0; __row < __rows[__board]; __row++)
        __host_return_text(__boards[__board][__row]);
      __host_close_list();
    }
    __host_close_list();`;
}

function callInCpp({ name, owner }: Definition): string {
  const call = owner ? `(new ${owner}())->${name}(__n)` : `::${name}(__n)`;
  return `__entry::call([](int __n) { return ${call}; });`;
}

/** What judges include unasked. C++ has its headers from the precompiled one. */
export const IMPLIED = {
  c: ['stdbool', 'stdint', 'stdio', 'stdlib', 'string', 'limits', 'math']
    .map((name) => `#include <${name}.h>\n`)
    .join(''),
  cpp: 'using namespace std;\n',
};

/** `code` is the source as `codeOf` gives it. */
export function entryOf(code: string, dialect: Dialect): Entry | undefined {
  const entry = findEntry(code);
  if (!entry) return undefined;
  const { name, owner, result, index } = entry;
  const isJudgesClass = owner && !new RegExp(`\\b(class|struct)\\s+${owner}\\b`).test(code);
  const declaration = isJudgesClass ? `struct ${owner} { ${result} ${name}(int); };\n` : '';
  const call = dialect === 'c' ? callInC(entry) : callInCpp(entry);
  return {
    line: lineAt(code, index),
    before: `#include <__host.h>\n${declaration}`,
    after: `\n\n#line 1 "${ENTRY_FILE}"\n#undef int\nint main(void) { ${call} }\n`,
  };
}
