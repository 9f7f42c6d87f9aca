// Many files as one: a line of JSON with their paths and sizes, then their bytes.

export type Files = Map<string, Uint8Array>;

export function pack(files: Files): Uint8Array {
  const index = [...files].map(([path, bytes]) => [path, bytes.length]);
  const parts = [new TextEncoder().encode(`${JSON.stringify(index)}\n`), ...files.values()];
  const archive = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    archive.set(part, offset);
    offset += part.length;
  }
  return archive;
}

export function unpack(archive: Uint8Array): Files {
  let offset = archive.indexOf('\n'.charCodeAt(0)) + 1;
  const index: [string, number][] = JSON.parse(
    new TextDecoder().decode(archive.subarray(0, offset)),
  );
  const files: Files = new Map();
  for (const [path, size] of index) {
    files.set(path, archive.subarray(offset, offset + size));
    offset += size;
  }
  return files;
}
