// The worker's side of the sandbox.
import type { LoadRuntime, Program, Runtime, RuntimeFiles } from '../runtime.js';
import { LimitedHost } from './host.js';
import type { Reply, Request } from './protocol.js';

async function gunzip(packed: ArrayBuffer): Promise<Uint8Array<ArrayBuffer>> {
  const { readable, writable } = new DecompressionStream('gzip');
  // Not through a Blob, which WebKit reads as if from the network, and so refuses here.
  const writer = writable.getWriter();
  const [unpacked] = await Promise.all([
    new Response(readable).arrayBuffer(),
    writer.write(new Uint8Array(packed)),
    writer.close(),
  ]);
  return new Uint8Array(unpacked);
}

/** Answers the page's requests with the runtime that `load` makes. */
export function serveRuntime(load: LoadRuntime): void {
  let runtime: Runtime | undefined;
  let program: Program | undefined;

  async function answer({ name, argument }: Request): Promise<unknown> {
    if (name === 'load') {
      const files: RuntimeFiles = {};
      for (const [file, packed] of Object.entries(argument.files))
        files[file] = await gunzip(packed);
      runtime = await load(files, argument.language);
      return null;
    }
    if (!runtime) throw new Error('No runtime is loaded.');
    if (name === 'compile') {
      const compiled = await runtime.compile(argument);
      program = 'run' in compiled ? compiled : undefined;
      return program ? null : compiled;
    }
    if (!program) throw new Error('No program is compiled.');
    const host = new LimitedHost(argument);
    return host.result(await program.run(argument.n, host));
  }

  function listen({ ports: [port] }: MessageEvent): void {
    if (!port) return;
    const reply = (message: Reply) => port.postMessage(message);
    port.onmessage = ({ data }: MessageEvent<Request>) =>
      answer(data)
        .then((value) => reply({ json: JSON.stringify(value) }))
        .catch((error) => reply({ error: String(error) }));
  }
  addEventListener('message', listen, { once: true });
}
