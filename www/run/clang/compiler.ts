// The runtime of C and C++: Clang compiles the program, and src/instrument rewrites it.
import type { Failure } from '../../recording/format.js';
import type { Host, LoadRuntime, Program } from '../runtime.js';
import { unpack } from './archive.js';
import { compilerErrors, compilerFailure, linkerFailure } from './diagnostics.js';
import { type Executable, execute } from './execute.js';
import {
  type Build,
  compileCommand,
  type Dialect,
  linkCommand,
  PRECOMPILED_HEADER,
  SOURCE_FILE,
} from './options.js';
import { type PreparedSource, prepareSource } from './prepare.js';
import { repairSource } from './repair.js';
import { instrument, loadInstrument } from './symbols.js';
import { type Outcome, Toolchain } from './toolchain.js';

/** One error can hide another, so a program may need several rounds of repairs. */
const MOST_ATTEMPTS = 5;

/** Below this size, a run is over before an optimised build would be ready. */
const FAST_FROM_N = 7;
/** Unless the program has a larger size of its own, and so has once taken this long. */
const SLOW_MS = 500;

function compile(toolchain: Toolchain, prepared: PreparedSource, build: Build): Promise<Outcome> {
  const command = [...compileCommand(prepared.dialect, build), ...prepared.options];
  return toolchain.run([...command, '-include', '/prelude.h'], {
    [SOURCE_FILE[prepared.dialect]]: prepared.source + (prepared.entry?.after ?? ''),
    'prelude.h': prepared.prelude,
  });
}

async function link(
  toolchain: Toolchain,
  { dialect, source }: PreparedSource,
  build: Build,
  object: Uint8Array,
): Promise<Executable | Failure> {
  const linked = await toolchain.run(linkCommand(dialect, 'main.o'), { 'main.o': object });
  if (!linked.output) return linkerFailure(linked.diagnostics, source);
  const isTraced = build === 'traced';
  const file = SOURCE_FILE[dialect];
  const { wasm, symbols } = instrument(linked.output, file, isTraced ? source : undefined);
  return {
    module: await WebAssembly.compile(wasm),
    symbols: isTraced ? symbols : undefined,
    lines: source.split('\n'),
  };
}

class CompiledProgram implements Program {
  #fast?: Promise<Executable>;
  #isSlow = false;

  constructor(
    private readonly toolchain: Toolchain,
    private readonly prepared: PreparedSource,
    private readonly traced: Executable,
  ) {}

  async prepare(n: number, traced: boolean): Promise<void> {
    await this.#executable(n, traced);
  }

  async run(n: number, host: Host) {
    const ending = await execute(await this.#executable(n, host.recording), n, host);
    this.#isSlow ||= (ending.ms ?? 0) > SLOW_MS;
    return { ...ending, calledEntry: this.prepared.entry !== undefined };
  }

  async #executable(n: number, traced: boolean): Promise<Executable> {
    if (traced || (n < FAST_FROM_N && !this.#isSlow)) return this.traced;
    this.#fast ??= this.#optimise();
    return this.#fast;
  }

  async #optimise(): Promise<Executable> {
    const { output, diagnostics } = await compile(this.toolchain, this.prepared, 'fast');
    if (!output) throw new Error(diagnostics);
    const linked = await link(this.toolchain, this.prepared, 'fast', output);
    if ('kind' in linked) throw new Error(linked.message);
    return linked;
  }
}

async function compileProgram(
  toolchain: Toolchain,
  source: string,
  dialect: Dialect,
): Promise<Program | Failure> {
  let prepared = prepareSource(source, dialect);
  if (!prepared) return { kind: 'error', message: 'undefined symbol: main' };
  for (let attempt = 1; ; attempt++) {
    const { output, diagnostics } = await compile(toolchain, prepared, 'traced');
    if (output) {
      const linked = await link(toolchain, prepared, 'traced', output);
      return 'kind' in linked ? linked : new CompiledProgram(toolchain, prepared, linked);
    }
    const errors = compilerErrors(diagnostics, SOURCE_FILE[dialect]);
    const next: PreparedSource | undefined =
      attempt < MOST_ATTEMPTS ? repairSource(prepared, errors) : undefined;
    if (!next) {
      if (!errors[0]) return { kind: 'error', message: diagnostics };
      const failure = compilerFailure(errors[0]);
      return { ...failure, line: failure.line ?? prepared.entry?.line };
    }
    prepared = next;
  }
}

export const loadClang: LoadRuntime = async (files, language) => {
  function file(name: string) {
    const bytes = files[name];
    if (!bytes) throw new Error(`The runtime has no ${name}.`);
    return bytes;
  }
  const dialect = language === 'c' ? 'c' : 'cpp';
  const sysroot = unpack(file('c.files'));
  if (dialect === 'cpp') {
    for (const [path, bytes] of unpack(file('cpp.files'))) sysroot.set(path, bytes);
    sysroot.set(PRECOMPILED_HEADER, file('cpp.pch'));
  }
  const [llvm] = await Promise.all([WebAssembly.compile(file('llvm.wasm')), loadInstrument()]);
  const toolchain = new Toolchain(llvm, sysroot);
  return { compile: (source) => compileProgram(toolchain, source, dialect) };
};
