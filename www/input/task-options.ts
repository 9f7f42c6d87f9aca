interface TaskOptions {
  signal?: AbortSignal;
  onProgress?: (fraction: number, step: number) => void;
}

/** Checks what every long task takes, before the task changes anything. */
export function checkTaskOptions<T extends TaskOptions>(options: T | undefined): Partial<T> {
  if (options == null) return {};
  if (typeof options !== 'object') {
    throw new RangeError('options must be an object, such as { signal }.');
  }
  const { signal, onProgress } = options;
  if (signal != null && typeof signal.throwIfAborted !== 'function') {
    throw new RangeError('signal must be an AbortSignal.');
  }
  if (onProgress != null && typeof onProgress !== 'function') {
    throw new RangeError('onProgress must be a function.');
  }
  return options;
}
