export const en = {
  tooManyFrames: (limit: number) =>
    `A GIF can have at most ${limit} frames, and this range has more. Choose a coarser unit (square or queen), or a shorter range (at and until).`,
  backwards: 'A GIF runs from at to until, so until must not come before at.',
};
