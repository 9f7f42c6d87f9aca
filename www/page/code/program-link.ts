// A program in a link's fragment, which never reaches a server.
import { LIMITS } from '../../run/limits.js';
import { packText, unpackText } from '../../util/packed-text.js';

const VERSION = 1;

export async function fragmentFor(source: string): Promise<string> {
  return `#code=${VERSION}.${await packText(source)}`;
}

export function hasProgram(fragment: string): boolean {
  return fragment.startsWith('#code=');
}

export async function programIn(
  fragment: string,
): Promise<{ text: string } | { problem: 'damagedLink' | 'newerLink' }> {
  const [, version, packed = ''] = /^#code=(\d+)\.([\w-]+)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) return { problem: 'newerLink' };
  try {
    return { text: await unpackText(packed, LIMITS.sourceBytes) };
  } catch {
    return { problem: 'damagedLink' };
  }
}
