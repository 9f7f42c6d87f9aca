import type { ProgramEvent } from '../../recording/format.js';
import { LIMITS } from '../limits.js';
import { type Ending, Halt, type Host } from '../runtime.js';
import type { RunRequest, RunResult } from './protocol.js';

/** A program that has been told this often that its input is over will never take the hint. */
const READS_PAST_THE_END = 1000;

/** One run's input, output, events and clock, each held to its limit. */
export class LimitedHost implements Host {
  recording: boolean;
  readonly #request: RunRequest;
  readonly #input: string[];
  readonly #events: ProgramEvent[] = [];
  readonly #start = performance.now();
  #deadline: number;
  #output = '';
  #reads = 0;
  #promptLength = 0;
  #lines = 0;

  constructor(request: RunRequest) {
    this.#request = request;
    this.#input = request.input.match(/[^\n]*\n|[^\n]+/g) ?? [];
    this.recording = request.traced;
    this.#deadline = this.#start + request.limitMs;
  }

  record(event: ProgramEvent): void {
    if (!this.recording) return;
    const tooManyLines = event[0] === 'line' && ++this.#lines > LIMITS.recordedLines;
    if (tooManyLines || this.#events.length >= LIMITS.recordedEvents) this.stopRecording();
    else this.#events.push(event);
  }

  /** Tracing is slow through no fault of the program, so its time starts again. */
  stopRecording(): void {
    if (!this.recording) return;
    this.recording = false;
    this.#deadline = performance.now() + this.#request.limitMs;
  }

  readLine(): string | null {
    if (!this.#reads) this.#promptLength = this.#output.length;
    if (this.#reads > this.#input.length + READS_PAST_THE_END) throw new Halt({ kind: 'timeout' });
    return this.#input[this.#reads++] ?? null;
  }

  print(text: string): void {
    const kept = text.slice(0, LIMITS.outputCharacters - this.#output.length);
    this.#output += kept;
    if (kept) this.record(['print', kept]);
    if (kept.length < text.length) throw new Halt({ kind: 'crash', cause: 'output' });
  }

  checkTime(): void {
    if (performance.now() < this.#deadline) return;
    if (!this.recording) throw new Halt({ kind: 'timeout' });
    this.stopRecording();
  }

  result(ending: Ending): RunResult {
    const { traced } = this.#request;
    return {
      ...ending,
      ms: ending.ms ?? performance.now() - this.#start,
      output: this.#output,
      promptLength: this.#promptLength,
      events: traced ? this.#events : undefined,
      cut: traced && !this.recording,
      linesRead: Math.min(this.#reads, this.#input.length),
      wantsMoreInput: this.#reads > this.#input.length,
    };
  }
}
