export interface Token {
  text: string;
  kind: 'plain' | 'keyword' | 'number' | 'string' | 'call';
}

/**
 * One group for each of `KINDS`. The languages share the keywords, which works because
 * no listing uses another language's keyword as a name.
 */
const TOKEN =
  /(#include|\b(?:as|bool|boolean|class|const|continue|def|[Ff]alse|fn|for|global|if|impl|import|in|int|lambda|let|long|mut|new|not|or|public|return|self|sizeof|static|struct|[Tt]rue|typedef|u64|unsigned|usize|void|while)\b)|(\b\d\w*)|("[^"]*"|<\w+\.h>)|(\w+!|\w+(?=\())/g;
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
