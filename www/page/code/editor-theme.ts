// The page's colours, which reach the editor as custom properties.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const tint = (colour: string, percent: number) =>
  `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;

export const editorTheme = [
  EditorView.theme({
    '&': { height: '100%' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
    '.cm-content': { padding: '0.8em 0', caretColor: 'var(--text)' },
    '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--muted)' },
    '.cm-lineNumbers .cm-gutterElement': { minWidth: '3.2em', padding: '0 0.8em 0 0.4em' },
    '.cm-placeholder': { color: 'var(--muted)', fontFamily: 'var(--sans)' },
    '&.cm-focused .cm-matchingBracket': { background: tint('placed', 18) },
    '.cm-line.marked': { background: tint('pruned', 10), boxShadow: 'inset 3px 0 var(--pruned)' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.typeName, tags.processingInstruction], color: 'var(--left)' },
      { tag: tags.literal, color: 'var(--right)' },
      { tag: tags.comment, color: 'var(--muted)' },
      { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '600' },
    ]),
  ),
];
