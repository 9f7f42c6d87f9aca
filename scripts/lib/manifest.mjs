// custom-elements.json is made from the tables of the reference, so editors show what the docs say.
// tests/unit/package.test.js compares it with the source.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root } from './shell.mjs';

const REFERENCE = 'docs/embedding.md';

/** The cells of the first table under a heading. @param {string} heading */
function rowsUnder(heading) {
  const text = readFileSync(join(root, REFERENCE), 'utf8').replaceAll('\r', '');
  const table = new RegExp(`^#+ ${heading}\\n[^]*?((?:^\\|.*\\n)+)`, 'm').exec(text)?.[1];
  if (!table) fail(`${REFERENCE} needs a table under the heading "${heading}".`);
  return table
    .trim()
    .split('\n')
    .slice(2)
    .map((line) => {
      const [first = '', ...cells] = line.slice(1, -1).split('|');
      const [, name = '', parameters] = /`([\w-]+)(?:\((.*)\))?`/.exec(first) ?? [];
      return { name, parameters, cells: cells.map((cell) => cell.trim()) };
    });
}

/** @param {string} heading */
const described = (heading) =>
  rowsUnder(heading).map(({ name, cells }) => ({ name, description: cells.at(-1) }));

/** The element, in the Custom Elements Manifest format. */
export function manifest() {
  const declaration = {
    kind: 'class',
    name: 'NQueensElement',
    customElement: true,
    tagName: 'n-queens',
    description: 'An N-Queens backtracking search, step by step.',
    attributes: rowsUnder('Options').map(({ name, cells: [values, initial, meaning] }) => ({
      name,
      description: `${meaning} Values: ${values}. Default: ${initial}.`,
    })),
    members: rowsUnder('Members').map(({ name, parameters, cells: [description] }) =>
      parameters === undefined
        ? { kind: 'field', name, description, readonly: true }
        : {
            kind: 'method',
            name,
            description,
            parameters: (parameters.match(/\w+\??/g) ?? []).map((parameter) => ({
              name: parameter.replace('?', ''),
              optional: parameter.endsWith('?'),
            })),
          },
    ),
    events: described('Events').map((event) => ({ ...event, type: { text: 'CustomEvent' } })),
    cssProperties: described('Custom properties'),
    cssParts: described('Parts'),
    slots: [{ name: '', description: 'Shown if the figure cannot run.' }],
  };
  const definition = {
    kind: 'custom-element-definition',
    name: declaration.tagName,
    declaration: { name: declaration.name },
  };
  return {
    schemaVersion: '2.1.0',
    modules: [
      {
        kind: 'javascript-module',
        path: 'dist/element.mjs',
        declarations: [declaration],
        exports: [definition],
      },
    ],
  };
}
