/** The part of gifenc that is used. Unlike its prebuilt file, its source sheds the rest in a bundle. */
declare module 'gifenc/src/index.js' {
  interface FrameOptions {
    palette: number[][] | undefined;
    colorDepth: number;
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
