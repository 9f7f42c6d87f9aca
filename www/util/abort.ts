export function abortError(reason: string): DOMException {
  return new DOMException(reason, 'AbortError');
}

/** For work that nobody waits for: being overtaken or cancelled is no fault. */
export function ignoreAbort(error: unknown): void {
  if (!(error instanceof DOMException && error.name === 'AbortError')) throw error;
}
