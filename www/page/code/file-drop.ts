/** Takes a file that is dropped anywhere on the page, which the browser would otherwise open. */
export function acceptDroppedFiles(open: (file: File) => void, signal: AbortSignal): void {
  const allow = (event: DragEvent) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  };
  const drop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    // The editor has already taken one that fell on it.
    if (file && !event.defaultPrevented) open(file);
    allow(event);
  };
  addEventListener('dragover', allow, { signal });
  addEventListener('drop', drop, { signal });
}
