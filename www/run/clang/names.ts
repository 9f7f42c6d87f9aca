// The names that the program's author would give to what the compiler reports.

/** Added to a name of the program's that a header also has. */
export const OWN_SUFFIX = '__own';

/** Text from the compiler, with the names that the program was written with. */
export function ownName(text: string): string {
  return text.replaceAll(OWN_SUFFIX, '');
}

/** A lambda goes by the variable that holds it. `line` is the text of the line that defines it. */
export function functionName(name: string, line: string): string {
  if (name !== 'operator()' || /\boperator\b/.test(line)) return ownName(name);
  return ownName(/(\w+)\s*=\s*(?:\w+\s*\(\s*)?(?:\[|$)/.exec(line)?.[1] ?? 'lambda');
}

/** The array that is indexed at a column of a line. Columns count bytes, from 1. */
export function arrayName(line: string, column: number): string | undefined {
  const bytes = new TextEncoder().encode(line);
  const before = new TextDecoder().decode(bytes.subarray(0, column - 1));
  const after = line.slice(before.length);
  const isMethod = /^(at|test|set|reset|flip)\s*\(/.test(after);
  const found = isMethod
    ? /(\w+)(?:\[[^[\]]*\])*\s*(?:\.|->)\s*$/.exec(before)
    : /^(?:\w+(?:\.|->))*([\p{L}\w]+)\s*\[/u.exec(after);
  return found?.[1] && ownName(found[1]);
}
