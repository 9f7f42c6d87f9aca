// Tells a program's language from its text.
import { PROGRAM_LANGUAGES, type ProgramLanguage } from '../recording/format.js';

export const LANGUAGE_NAMES = {
  ...PROGRAM_LANGUAGES,
  python2: 'Python 2',
  java: 'Java',
  javascript: 'JavaScript',
};

export type DetectedLanguage = keyof typeof LANGUAGE_NAMES;

export function canRun(language: string): language is ProgramLanguage {
  return Object.hasOwn(PROGRAM_LANGUAGES, language);
}

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const PYTHON_PROSE = new RegExp(`"""[^]*?"""|'''[^]*?'''|${STRING}|#.*`, 'g');
const C_PROSE = new RegExp(`/\\*[^]*?\\*/|//.*|${STRING}`, 'g');

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*[<"]/m;
const PYTHON = /^[ \t]*(?:def \w+ *\(|from [\w.]+ import |for [\w, ()]+ in .*:|elif\b)/m;
const PYTHON_2 = /(?:^|[:;])[ \t]*print[ \t]+[\w"]/m;
const JAVA = /\bimport java|\bSystem\.(?:out|in)\b|\b(?:public|private) +\w|\w\[\] +\w/;
const JAVASCRIPT = /\bconsole\.log\b|\bfunction\b[\w *]*\(|\b(?:let|var|const) +\w+ *=|=>/;
const CPP = [
  /#\s*include\s*<(?:\w+|bits\/.*|io(?:stream|manip)\.h)>/,
  /\busing\s+namespace\b|::|\btemplate\s*<|\bclass\s+\w+\s*[{:]|\b(?:vector|function)\s*</,
  // C++ written with C's headers: references, `new` and `auto`.
  /\b(?:int|bool|long|char)\s*&\s*\w|=\s*new\s+\w|\bauto\s+\w+\s*[=:]/,
];

/** Strings become empty and comments go, as either may hold words of any language. */
function codeOf(source: string, prose: RegExp): string {
  return source.replace(prose, (found) => (/^["']/.test(found) ? '""' : ''));
}

function isPython2(code: string): boolean {
  const lacks = (name: string) =>
    new RegExp(`\\b${name}\\(`).test(code) && !new RegExp(`\\b${name} *=|def ${name}`).test(code);
  return PYTHON_2.test(code) || lacks('raw_input') || lacks('xrange');
}

export function detectLanguage(source: string): DetectedLanguage {
  const python = codeOf(source, PYTHON_PROSE);
  const code = codeOf(source, C_PROSE);
  const includes = INCLUDE.test(code);
  const braces = /\)\s*(?:=>\s*)?\{|;\s*\}/.test(code);
  if (!includes && (!braces || (PYTHON.test(python) && PYTHON.test(code))))
    return isPython2(python) ? 'python2' : 'python';
  if (!includes && JAVASCRIPT.test(code) && !JAVA.test(code)) return 'javascript';
  if (!includes && JAVA.test(code)) return 'java';
  return CPP.some((sign) => sign.test(code)) ? 'cpp' : 'c';
}
