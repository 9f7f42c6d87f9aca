// A running program's standard streams and files, on top of its host.
import { ConsoleStdout, Fd, PreopenDirectory, WASI, wasi } from '@bjorn3/browser_wasi_shim';
import type { Host } from '../runtime.js';

class Input extends Fd {
  #unread = new Uint8Array();

  constructor(private readonly host: Host) {
    super();
  }

  override fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_CHARACTER_DEVICE, 0) };
  }

  override fd_read(size: number) {
    if (this.#unread.length === 0 && size > 0)
      this.#unread = new TextEncoder().encode(this.host.readLine() ?? '');
    const data = this.#unread.subarray(0, size);
    this.#unread = this.#unread.subarray(size);
    return { ret: 0, data };
  }
}

/** Any file that is opened to be read is the input, and any that is created is the output. */
class Redirection extends PreopenDirectory {
  constructor(
    private readonly input: Fd,
    private readonly output: Fd,
  ) {
    super('/', new Map());
  }

  override path_open(_lookup: number, _path: string, flags: number) {
    return { ret: 0, fd_obj: flags & wasi.OFLAGS_CREAT ? this.output : this.input };
  }
}

function outputTo(write: (text: string) => void): Fd {
  const decoder = new TextDecoder();
  return new ConsoleStdout((bytes) => write(decoder.decode(bytes, { stream: true })));
}

const EVENT_BYTES = 32;

export function createSystem(host: Host, args: string[], onError: (text: string) => void): WASI {
  const input = new Input(host);
  const output = outputTo((text) => host.print(text));
  const streams = [input, output, outputTo(onError), new Redirection(input, output)];
  const system = new WASI(args, [], streams, { debug: false });
  // A program sleeps to be watched, which the player sees to.
  system.wasiImport.poll_oneoff = (_subscriptions: number, events: number) => {
    new Uint8Array(system.inst.exports.memory.buffer, events, EVENT_BYTES).fill(0);
    return 0;
  };
  return system;
}
