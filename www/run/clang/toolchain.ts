// Clang and its linker are one WASI program. Each command runs in a fresh instance of it.
import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from '@bjorn3/browser_wasi_shim';
import type { Files } from './archive.js';

export interface Outcome {
  /** The file that the command wrote, unless it failed. */
  output?: Uint8Array<ArrayBuffer>;
  diagnostics: string;
}

/** The shim's constructor would copy the bytes. */
function fileOf(bytes: Uint8Array): File {
  const file = new File([], { readonly: true });
  file.data = bytes;
  return file;
}

/** The shim copies a whole file to append to it, and Clang writes a few bytes at a time. */
class GrowingFile extends OpenFile {
  override fd_write(bytes: Uint8Array) {
    const { data } = this.file;
    const size = Number(this.file_pos) + bytes.length;
    if (size > data.buffer.byteLength) {
      this.file.data = new Uint8Array(2 * size);
      this.file.data.set(data);
    }
    if (size > data.length) this.file.data = new Uint8Array(this.file.data.buffer, 0, size);
    return super.fd_write(bytes);
  }
}

class Root extends PreopenDirectory {
  override path_open(...request: Parameters<PreopenDirectory['path_open']>) {
    const { ret, fd_obj } = super.path_open(...request);
    return { ret, fd_obj: fd_obj instanceof OpenFile ? new GrowingFile(fd_obj.file) : fd_obj };
  }
}

function treeOf(files: Files): Map<string, Inode> {
  const root = new Directory([]);
  for (const [path, bytes] of files) {
    const names = path.split('/').filter(Boolean);
    let directory = root;
    for (const name of names.slice(0, -1)) {
      const existing = directory.contents.get(name);
      const child = existing instanceof Directory ? existing : new Directory([]);
      directory.contents.set(name, child);
      directory = child;
    }
    directory.contents.set(names.at(-1) ?? '', fileOf(bytes));
  }
  return root.contents;
}

export class Toolchain {
  readonly #llvm: WebAssembly.Module;
  readonly #sysroot: Map<string, Inode>;

  constructor(llvm: WebAssembly.Module, sysroot: Files) {
    this.#llvm = llvm;
    this.#sysroot = treeOf(sysroot);
  }

  /** `inputs` are put in the working directory. */
  async run(command: string[], inputs: Record<string, string | Uint8Array> = {}): Promise<Outcome> {
    const root = new Map(this.#sysroot);
    for (const [name, input] of Object.entries(inputs))
      root.set(name, fileOf(typeof input === 'string' ? new TextEncoder().encode(input) : input));

    let diagnostics = '';
    const decoder = new TextDecoder();
    const terminal = new ConsoleStdout((bytes) => {
      diagnostics += decoder.decode(bytes, { stream: true });
    });
    const streams = [new OpenFile(new File([])), terminal, terminal];
    const wasi = new WASI(
      ['llvm', ...command, '-o', 'output'],
      [],
      [...streams, new Root('/', root)],
      { debug: false },
    );
    const instance = await WebAssembly.instantiate(this.#llvm, {
      wasi_snapshot_preview1: wasi.wasiImport,
    });
    const status = wasi.start(instance as Parameters<WASI['start']>[0]);
    const file = root.get('output');
    if (status !== 0 || !(file instanceof File)) return { diagnostics };
    return { output: file.data as Uint8Array<ArrayBuffer>, diagnostics };
  }
}
