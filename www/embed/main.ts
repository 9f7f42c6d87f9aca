// The script of embed.html: one figure that fills the window, set up by the link.
import { readLink } from '../options/link.js';

const figure = document.createElement('n-queens');
const { observedAttributes } = figure.constructor as unknown as { observedAttributes: string[] };
for (const [name, value] of readLink(location.search)) {
  if (observedAttributes.includes(name)) figure.setAttribute(name, value);
}
// In a frame, the keys are the outer page's until the figure is clicked.
figure.toggleAttribute('standalone', window === top);
const theme = /light|dark/i.exec(figure.getAttribute('theme') ?? '')?.[0];
document.documentElement.style.colorScheme = theme ?? '';
document.documentElement.lang = navigator.language;

const main = document.createElement('main');
Object.assign(document.body.style, { margin: '0' });
Object.assign(main.style, { boxSizing: 'border-box', height: '100vh', padding: '4px' });
figure.style.height = '100%';
// A screen reader's user finds the frame's content by its heading.
const heading = Object.assign(document.createElement('h1'), { textContent: document.title });
Object.assign(heading.style, { position: 'absolute', margin: '0', clipPath: 'inset(50%)' });
main.append(heading, figure);
document.body.append(main);
