/** A link's options by lower-case name. It forgives `&amp;`, which editors leave in links. */
export function readLink(query: string): Map<string, string> {
  const params = new URLSearchParams(query.replace(/&(amp;|amp%3b|#0?38;)+/gi, '&'));
  return new Map([...params].map(([name, value]) => [name.trim().toLowerCase(), value]));
}

/** A query string, with its `?`, that stays readable: `?n=8&at=solution:1&loop`. */
export function writeLink(options: Iterable<readonly [name: string, value: string]>): string {
  const encode = (text: string) =>
    new URLSearchParams({ '': text })
      .toString()
      .slice(1)
      .replaceAll('%3A', ':')
      .replaceAll('%2C', ',');
  const pairs = [...options].map(([name, value]) => (value ? `${name}=${encode(value)}` : name));
  return pairs.length ? `?${pairs.join('&')}` : '';
}
