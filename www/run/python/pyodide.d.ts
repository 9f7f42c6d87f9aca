// The little of Pyodide that is used. Its package is installed only to pack dist/run/.

declare module 'pyodide' {
  export interface Pyodide {
    FS: { writeFile(path: string, text: string): void };
    runPython(code: string): unknown;
    setStdin(options: { read(buffer: Uint8Array): number }): void;
    setStdout(options: { write(bytes: Uint8Array): number }): void;
    setStderr(options: { write(bytes: Uint8Array): number }): void;
    /** Python polls the first element for the number of a signal. */
    setInterruptBuffer(buffer: { 0: number }): void;
  }

  export function loadPyodide(options: Record<string, unknown>): Promise<Pyodide>;
}

declare module 'pyodide/pyodide.asm.mjs' {
  const createPyodideModule: unknown;
  export default createPyodideModule;
}
