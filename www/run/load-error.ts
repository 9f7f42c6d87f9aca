const MESSAGES = {
  file: 'A page opened from a file cannot load a compiler. Serve it over HTTP.',
  policy: "This site's Content Security Policy blocks the compiler or its sandbox.",
  browser: 'This browser cannot run the compiler.',
  missing: 'This site does not have the compilers: its run/ folder is missing.',
  download: 'The download of the compiler broke off, or arrived damaged.',
};

export type LoadProblem = keyof typeof MESSAGES;

/** A runtime could not be loaded. Nothing of the attempt is kept, so another may succeed. */
export class LoadError extends Error {
  override name = 'LoadError';

  constructor(
    readonly problem: LoadProblem,
    readonly detail = '',
  ) {
    super(`${MESSAGES[problem]} ${detail}`.trim());
  }
}
