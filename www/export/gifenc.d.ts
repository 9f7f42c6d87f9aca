/** The part of gifenc that is used: its compressor. */
declare module 'gifenc/src/lzwEncode.js' {
  /** A frame's image data, from the code size to the closing empty block. */
  export default function lzwEncode(
    width: number,
    height: number,
    indices: Uint8Array,
    colourBits: number,
  ): Uint8Array<ArrayBuffer>;
}
