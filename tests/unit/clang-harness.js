// Compiles and runs C and C++ in Node, as the sandbox's worker does.
import { readFileSync } from 'node:fs';
import { runtimeFiles } from '../../scripts/lib/runtimes.mjs';
import { loadClang } from '../../www/run/clang/compiler.ts';
import { readRun } from '../../www/run/reading.ts';
import { LimitedHost } from '../../www/run/sandbox/host.ts';

/** Making the runtime's files takes a minute or more, the first time. */
export const SETUP_MS = 900_000;

const runtimes = {};

export async function loadRuntimes() {
  const files = await runtimeFiles('clang');
  for (const language of ['c', 'cpp']) runtimes[language] = await loadClang(files, language);
}

export const languageOf = (file) => file.split('.').at(-1);

export const pathOf = (file) => new URL(`../programs/${languageOf(file)}/${file}`, import.meta.url);

/** A function that runs the program. It gives the compiler's failure if there was one. */
export async function compile(language, source) {
  const program = await runtimes[language].compile(source);
  return async (n, { traced = true, input = `${n}\n`, limitMs = 100_000 } = {}) => {
    if (!program.run) return { failure: program };
    await program.prepare(n, traced);
    const host = new LimitedHost({ n, input, traced, limitMs });
    const result = host.result(await program.run(n, host));
    const tookSize = result.linesRead > 0 || result.calledEntry;
    return {
      ...result,
      read: () => readRun({ ...result, language, source, n: tookSize ? n : null }),
    };
  };
}

export function compileFile(file) {
  return compile(languageOf(file), readFileSync(pathOf(file), 'utf8'));
}
