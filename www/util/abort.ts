export function abortError(reason: string): DOMException {
  return new DOMException(reason, 'AbortError');
}

/** For work that nobody waits for: being overtaken or cancelled is no fault. */
export function ignoreAbort(error: unknown): void {
  if (!(error instanceof DOMException && error.name === 'AbortError')) throw error;
}

/**
 * The reason for ending a view's lifetime. A fresh error's stack would hold the template that was
 * on screen, and so each closed view would keep the one before it in memory.
 */
export const CLOSED = abortError('It was closed.');
