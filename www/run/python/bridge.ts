import type { Failure, ProgramEvent } from '../../recording/format.js';
import { Halt, type Host } from '../runtime.js';

const SIGINT = 2;
/** Python polls so often that reading the clock each time would slow it. */
const POLLS_PER_CLOCK = 32;
/** Without a gap, the handler of one signal would be interrupted by the next. */
const SIGNAL_GAP_MS = 20;

/** Joins one run of Python to its host. A limit reaches Python as a signal, not an exception. */
export class Bridge {
  /** The limit that the program passed. */
  halt?: Failure;
  /** The last line that was recorded. */
  line?: number;
  readonly #host: Host;
  readonly #decoder = new TextDecoder();
  #unread: Uint8Array = new Uint8Array();
  #silent = true;
  #polls = 0;
  #nextSignal = 0;

  constructor(host: Host) {
    this.#host = host;
  }

  read(buffer: Uint8Array): number {
    this.#silent = false;
    if (!this.#unread.length)
      this.#guard(() => {
        this.#unread = new TextEncoder().encode(this.#host.readLine() ?? '');
      });
    const taken = this.#unread.subarray(0, buffer.length);
    buffer.set(taken);
    this.#unread = this.#unread.subarray(taken.length);
    return taken.length;
  }

  write(bytes: Uint8Array): number {
    this.#silent = false;
    this.#guard(() => this.#host.print(this.#decoder.decode(bytes, { stream: true })));
    return bytes.length;
  }

  signal(): number {
    if (++this.#polls % POLLS_PER_CLOCK) return 0;
    this.#guard(() => this.#host.checkTime());
    if (!this.halt || performance.now() < this.#nextSignal) return 0;
    this.#nextSignal = performance.now() + SIGNAL_GAP_MS;
    return SIGINT;
  }

  // The rest is called by runner.py.

  record(json: string): boolean {
    for (const event of JSON.parse(json) as ProgramEvent[]) {
      if (event[0] === 'line') this.line = event[1];
      this.#host.record(event);
    }
    return this.#host.recording;
  }

  cut(): void {
    this.#host.stopRecording();
  }

  silent(): boolean {
    return this.#silent;
  }

  interrupted(line: number): void {
    if (this.halt) this.halt.line ??= line;
  }

  #guard(action: () => void): void {
    try {
      if (!this.halt) action();
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
      this.halt = error.failure;
    }
  }
}
