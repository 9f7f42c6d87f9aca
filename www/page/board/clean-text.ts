/** Undoes what terminals, editors and input methods do to text. Lines keep their numbers. */
export function cleanText(text: string): string {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\r\n?/g, '\n')
      // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes
      .replace(/\x1b\[[\d;]{0,20}m|\u200b|\ufeff|\ufe0f/g, '')
      .replace(/[\u2212\u2013]/g, '-')
      .replace(/[\u2018-\u201f]/g, '"')
      .replace(/\u25a0/g, 'x')
      // Numbers in quotes, as floats, in NumPy's `[1. 3.]`, or with semicolons between them.
      .replace(/["'](-?\d\d?)["']/g, '$1')
      .replace(/(\d)\.0(?=[\s,;\]]|$)/g, '$1')
      .replace(/\[( *-?\d\d?\.,?){3,32}\]/g, (list) => list.replaceAll('.', ''))
      .replace(/^-?\d\d?(; ?-?\d\d?){2,31};?$/gm, (list) => list.replaceAll(';', ','))
      // A drawn table: its rules, and its empty cells.
      .replace(/^[ \t]*\+[-+ ]*$/gm, '+')
      .replace(/\|[ ]{1,5}(?=\|)/g, '|.')
      .replace(/\[ \]/g, '[.]')
      .replace(/(\[.\] ?){3,32}/g, (cells) => cells.replace(/[[\]]/g, ' '))
  );
}
