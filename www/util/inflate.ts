/** Rejects if the bytes are damaged or cut short, or would unpack to more than `maxBytes`. */
export async function inflate(
  packed: Uint8Array<ArrayBuffer>,
  format: CompressionFormat,
  maxBytes = Infinity,
): Promise<Uint8Array<ArrayBuffer>> {
  // No Blob, which WebKit refuses to read in a sandbox, and no Response, which lets a frame go by.
  const { readable, writable } = new DecompressionStream(format);
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  // The reader reports whatever goes wrong.
  Promise.allSettled([writer.write(packed), writer.close()]);
  const parts: [bytes: Uint8Array, offset: number][] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push([part.value, size]);
    size += part.value.length;
    if (size > maxBytes) {
      await reader.cancel();
      throw new RangeError(`Unpacked, it is longer than ${maxBytes} bytes.`);
    }
  }
  const whole = new Uint8Array(size);
  for (const [bytes, offset] of parts) whole.set(bytes, offset);
  return whole;
}
