import { writeLink } from '../options/link.js';

/** WebKit throws after 100 history updates in 10 seconds. */
const INTERVAL_MS = 250;

export interface Place {
  options: Iterable<readonly [string, string]>;
  memo: unknown;
}

/** Keeps the address bar on the present moment. */
export class Address {
  readonly #place: () => Place;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(place: () => Place) {
    this.#place = place;
  }

  follow(): void {
    this.#timer ??= setTimeout(() => this.write('replaceState'), INTERVAL_MS);
  }

  write(method: 'pushState' | 'replaceState'): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { options, memo = null } = this.#place();
    const query = writeLink(options);
    const isSame =
      query === location.search && JSON.stringify(memo) === JSON.stringify(history.state);
    if (isSame && method === 'replaceState') return;
    try {
      history[method](memo, '', location.pathname + query);
    } catch {
      // A sandboxed frame may not change its address. The page works without it.
    }
  }
}
