// The reader's own program, as the browser's storage and its history keep it.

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
