// How programs are compiled and linked. The build uses the same options for what it precompiles.
import { LIMITS } from '../limits.js';

export type Dialect = 'c' | 'cpp';

/** A traced build is not optimised, so that every variable has its place in memory. */
export type Build = 'traced' | 'fast';

export const SOURCE_FILE = { c: 'main.c', cpp: 'main.cpp' } as const;

/** Linux's usual limit. The stack comes first in memory, so running off it traps. */
export const STACK_BYTES = 8 << 20;

/** After the stack come as many bytes that mark what was written, and a few spare ones. */
const DATA_START = 2 * STACK_BYTES + 1024;

export const LIBRARIES = '/usr/lib/wasm32-wasip1';
export const BUILTINS = '/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a';
export const SUPPORT_OBJECT = '/usr/lib/support.o';
export const PRECOMPILED_HEADER = '/usr/lib/precompiled.pch';
export const PRECOMPILED_OBJECT = '/usr/lib/precompiled.o';

const words = (...lines: string[]) => lines.flatMap((line) => line.split(' '));

const COMMON = words(
  'clang -cc1 -triple wasm32-unknown-wasip1 -mrelocation-model static -fvisibility=hidden',
  '-fgnuc-version=4.2.1 -mconstructor-aliases -fno-temp-file',
  '-disable-free -disable-llvm-verifier -discard-value-names',
  // Also what Clang refuses and older compilers only warn of, such as `abs` without its header.
  '-Wno-everything -fno-caret-diagnostics -ferror-limit 50',
  // Sloppy code does the same, optimised or not, as it does where it was written.
  '-fwrapv -relaxed-aliasing -fno-finite-loops -fno-strict-return -fstrict-flex-arrays=3',
  '-D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_GETPID',
  '-Dscanf_s=scanf -Dfscanf_s=fscanf -Dprintf_s=printf -D__int64=__INT64_TYPE__',
  '-DONLINE_JUDGE',
);

const HEADERS = words('-isystem /usr/include -isystem /usr/include/wasm32-wasip1');

export const COMPILER = {
  c: [...COMMON, '-std=gnu17', '-fgnu89-inline', ...HEADERS],
  cpp: [
    ...COMMON,
    ...words(
      '-std=gnu++23 -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE',
      '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -isystem /usr/include/c++/v1',
    ),
    ...HEADERS,
  ],
};

const BUILDS = {
  traced: words('-O0 -debug-info-kind=limited -fsanitize=array-bounds'),
  fast: words('-O2 -debug-info-kind=line-tables-only -fsanitize=array-bounds'),
};

export function compileCommand(dialect: Dialect, build: Build): string[] {
  const file = SOURCE_FILE[dialect];
  return [
    ...COMPILER[dialect],
    ...BUILDS[build],
    // Address 0 does not trap. In C++ the check would slow every use of a reference.
    ...(dialect === 'c' && build === 'traced' ? ['-fsanitize=null'] : []),
    ...(dialect === 'cpp' ? ['-include-pch', PRECOMPILED_HEADER, '-fno-validate-pch'] : []),
    ...words(`-dwarf-version=4 -emit-obj -main-file-name ${file} ${file}`),
  ];
}

export function linkCommand(dialect: Dialect, object: string): string[] {
  return [
    ...words(`wasm-ld -L${LIBRARIES} ${LIBRARIES}/crt1-command.o ${object} ${SUPPORT_OBJECT}`),
    ...(dialect === 'cpp' ? [PRECOMPILED_OBJECT, '-lc++', '-lc++abi'] : []),
    ...words(
      `-lc -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-getpid ${BUILTINS}`,
      `--stack-first -z stack-size=${STACK_BYTES} --global-base=${DATA_START}`,
      `--max-memory=${LIMITS.memoryBytes + 2 * STACK_BYTES}`,
    ),
    ...['malloc', 'calloc', 'realloc', 'free', 'sbrk', 'abort'].map((name) => `--wrap=${name}`),
  ];
}
