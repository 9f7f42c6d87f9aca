export const en = {
  badGifRange: {
    tooManyFrames: (limit: number) =>
      `A GIF can have at most ${limit} frames, and this range has more. Choose a coarser unit (square or queen), or a shorter range (at and until).`,
    emptyRange: () => 'A GIF needs a start (at) that comes before its end (until).',
  },
  tooManyNodes: (limit: number) =>
    `A picture can have at most ${limit} nodes, and this tree has more. Choose a deeper node, or the tree as shown.`,
  noPng: 'The browser could not make the PNG. Choose SVG.',
  unreadable:
    'A privacy setting of this browser blocks reading a canvas, so a PNG or GIF would be garbled. Choose SVG.',
};
