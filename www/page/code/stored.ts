// The two places where a program is kept: the browser's storage, and a link's fragment.
import { LIMITS } from '../../run/limits.js';
import { packText, unpackText } from '../../util/packed-text.js';

const DRAFT_KEY = 'nqueens-code-draft';
const VERSION = 1;

export interface StoredText {
  version: typeof VERSION;
  text: string;
}

export function storedText(text: string): StoredText {
  return { version: VERSION, text };
}

/** The text of a `StoredText` that may be missing, damaged or of another version. */
export function textIn(stored: unknown): string | undefined {
  const { version, text } = Object(stored);
  return version === VERSION && typeof text === 'string' ? text : undefined;
}

export function loadDraft(): string | undefined {
  try {
    return textIn(JSON.parse(localStorage.getItem(DRAFT_KEY) ?? 'null'));
  } catch {
    return undefined;
  }
}

/** False where storage is forbidden or full. */
export function saveDraft(text: string): boolean {
  try {
    localStorage.setItem(DRAFT_KEY, JSON.stringify(storedText(text)));
    return true;
  } catch {
    return false;
  }
}

/** A fragment never reaches a server. */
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
