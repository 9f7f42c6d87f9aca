// The text in the editor: where it came from, and keeping the reader's own safe.
import { LIMITS } from '../../run/limits.js';
import { decodeSource } from '../../run/source.js';
import { loadDraft, type StoredText, saveDraft, storedText, textIn } from './draft.js';
import { Editor } from './editor.js';
import { hasProgram, programIn } from './program-link.js';

export type Notice =
  'fromLink' | 'damagedLink' | 'newerLink' | 'tooLong' | 'notText' | 'empty' | 'unsaved';

/** An example or a link's program replaces the draft only once the reader edits it. */
export class ProgramText {
  readonly editor: Editor;
  notice: Notice | undefined;
  readonly #changed: () => void;
  #draft = loadDraft() ?? '';
  #linked: { fragment: string; text: string } | undefined;

  constructor(memo: unknown, fragment: string, changed: () => void, run: () => void) {
    this.#changed = changed;
    this.editor = new Editor(textIn(memo) ?? this.#draft, {
      edited: () => this.#keep(),
      dropped: (file) => this.open(file),
      run,
    });
    if (hasProgram(fragment)) this.#follow(fragment);
  }

  /** The editor shows something else, and the reader's own program is waiting. */
  get hidesDraft(): boolean {
    return this.#draft.trim() !== '' && this.editor.text !== this.#draft;
  }

  /** The address keeps a link's program for as long as that is what the editor shows. */
  fragment(): string {
    return this.#linked?.text === this.editor.text ? this.#linked.fragment : '';
  }

  /** What storage does not have, for a reload or a return to the view. */
  memo(): StoredText | null {
    const { text } = this.editor;
    return text === this.#draft && this.notice !== 'unsaved' ? null : storedText(text);
  }

  show(text: string, notice?: Notice): void {
    this.editor.show(text);
    this.notice = notice;
    this.#changed();
  }

  restore(): void {
    this.show(this.#draft);
  }

  async open(file: File): Promise<void> {
    if (file.size > LIMITS.sourceBytes) return this.#refuse('tooLong');
    const bytes = await file.arrayBuffer().catch(() => undefined);
    const text = bytes && decodeSource(new Uint8Array(bytes));
    if (text === undefined || text.includes('\0')) return this.#refuse('notText');
    this.editor.show(text);
    this.#keep();
  }

  async #follow(fragment: string): Promise<void> {
    const found = await programIn(fragment);
    if ('problem' in found) return this.#refuse(found.problem);
    this.show(found.text, 'fromLink');
    this.#linked = { fragment, text: this.editor.text };
  }

  #refuse(notice: Notice): void {
    this.notice = notice;
    this.#changed();
  }

  #keep(): void {
    this.#draft = this.editor.text;
    this.notice = saveDraft(this.#draft) ? undefined : 'unsaved';
    this.#changed();
  }
}
