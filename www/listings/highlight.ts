export interface Token {
  text: string;
  kind: 'plain' | 'keyword' | 'number' | 'string' | 'call' | 'comment';
}

/**
 * One group for each of `KINDS`. The languages share the keywords, which works because
 * no listing uses another language's keyword as a name.
 */
const TOKEN =
  /(#include|\b(?:and|as|auto|bool|boolean|break|char|class|const|continue|def|do|elif|else|[Ff]alse|fn|for|from|global|if|impl|import|in|int|is|lambda|let|long|mut|namespace|new|None|nonlocal|not|or|public|return|self|sizeof|static|struct|[Tt]rue|typedef|u64|unsigned|using|usize|void|while|yield)\b)|(\b\d\w*)|("[^"]*"|<\w+\.h>)|(\w+!|\w+(?=\())/g;
const KINDS = ['keyword', 'number', 'string', 'call'] as const;

/** Splits one line of a listing into tokens, whose texts join back to the line. */
export function highlight(line: string): Token[] {
  // `split` gives the plain text before each match, and then the match's groups.
  return line
    .split(TOKEN)
    .flatMap((text, index): Token[] =>
      text ? [{ text, kind: KINDS[(index % (KINDS.length + 1)) - 1] ?? 'plain' }] : [],
    );
}
