/** Rejects if the bytes are damaged or cut short. */
export async function gunzip(packed: ArrayBuffer): Promise<Uint8Array<ArrayBuffer>> {
  const { readable, writable } = new DecompressionStream('gzip');
  // Not through a Blob, which WebKit reads as if from the network, and so refuses in the sandbox.
  const writer = writable.getWriter();
  const [unpacked] = await Promise.all([
    new Response(readable).arrayBuffer(),
    writer.write(new Uint8Array(packed)),
    writer.close(),
  ]);
  return new Uint8Array(unpacked);
}
