// Decoding exported pictures, and looking for things in them.
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';

export const decodePng = (bytes) => PNG.sync.read(bytes);

/** `frame(index)` is what a viewer shows then, with the earlier frames under it. */
export function decodeGif(bytes) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const delays = Array.from(
    { length: reader.numFrames() },
    (_, index) => reader.frameInfo(index).delay * 10,
  );
  const frame = (last) => {
    const data = new Uint8Array(width * height * 4);
    for (let index = 0; index <= last; index++) reader.decodeAndBlitFrameRGBA(index, data);
    return { width, height, data };
  };
  return { width, height, delays, loops: reader.loopCount() === 0, frame };
}

export function colourAt({ width, data }, x, y) {
  const at = (Math.round(y) * width + Math.round(x)) * 4;
  return `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
}

/** The box around all pixels of exactly this colour, or undefined if there is none. */
export function boxOfColour({ width, data }, colour) {
  const [red, green, blue] = Buffer.from(colour.slice(1), 'hex');
  let box;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] !== red || data[at + 1] !== green || data[at + 2] !== blue) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    box ??= { left: x, right: x, top: y };
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.bottom = y;
  }
  return box;
}

/** The squares' box. In a GIF the edges of letters have their colour too, but only in specks. */
export function boxOfSquares(image, palette) {
  const pixels = new Uint32Array(Uint8Array.from(image.data).buffer);
  const runs = (at, step) =>
    pixels[at + step] === pixels[at] &&
    pixels[at + 2 * step] === pixels[at] &&
    pixels[at + 4 * step] === pixels[at];
  const isInArea = (at) =>
    (runs(at, 1) || runs(at, -1)) && (runs(at, image.width) || runs(at, -image.width));
  const areas = pixels.map((pixel, at) => (isInArea(at) ? pixel : 0));
  return boxOfColour({ ...image, data: new Uint8Array(areas.buffer) }, palette['dark-square']);
}

/** For each row of a picture of the board alone, the column with a queen of this colour, or -1. */
export function queensIn(image, n, colour, palette) {
  const { left, right, top } = boxOfSquares(image, palette);
  const cell = (right + 1 - left) / n;
  const indices = [...Array(n).keys()];
  // A queen's foot is clear of the star and of attack lines.
  const hasQueen = (row, col) =>
    colourAt(image, left + (col + 0.37) * cell, top + (row + 0.79) * cell) === colour;
  return indices.map((row) => indices.findIndex((col) => hasQueen(row, col)));
}

/** Makes canvases read back as noise, as Firefox does with `privacy.resistFingerprinting`. */
export function hideCanvasPixels(page) {
  return page.evaluate(() => {
    CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) => {
      const image = new ImageData(width, height);
      image.data.set(image.data.map((_, index) => ((index % 32) * 101) % 256));
      return image;
    };
  });
}
