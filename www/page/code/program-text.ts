// The text in the editor: where it came from, and keeping the reader's own safe.
import { LIMITS } from '../../run/limits.js';
import { decodeSource } from '../../run/source.js';
import { Editor } from './editor.js';
import {
  hasProgram,
  loadDraft,
  programIn,
  type StoredText,
  saveDraft,
  storedText,
  textIn,
} from './stored.js';

export type Notice =
  'fromLink' | 'damagedLink' | 'newerLink' | 'tooLong' | 'notText' | 'empty' | 'unsaved';

/** An example or a link's program replaces the draft only once the reader edits it. */
export class ProgramText {
  readonly editor: Editor;
  notice: Notice | undefined;
  readonly #changed: () => void;
  #draft = loadDraft() ?? '';

  constructor(memo: unknown, changed: () => void, run: () => void) {
    this.#changed = changed;
    this.editor = new Editor(textIn(memo) ?? this.#draft, {
      edited: () => this.#keep(),
      dropped: (file) => this.open(file),
      run,
    });
    if (hasProgram(location.hash)) this.#follow(location.hash);
  }

  /** The editor shows something else, and the reader's own program is waiting. */
  get hidesDraft(): boolean {
    return this.#draft.trim() !== '' && this.editor.text !== this.#draft;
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
    if ('text' in found) this.show(found.text, 'fromLink');
    else this.#refuse(found.problem);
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
