// The editor, and beside it Run and the ways to get a program in.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { WORDS } from '../../locales/code.js';
import { icon } from '../../panels/icons.js';
import { canRun, type DetectedLanguage, LANGUAGE_NAMES } from '../../run/language.js';
import { LIMITS } from '../../run/limits.js';
import type { Page } from '../view.js';
import { EXAMPLES, type ExampleName } from './examples.js';
import type { ProgramText } from './program-text.js';
import { activity, verdictText } from './report.js';
import type { Trial } from './trial.js';
import { trouble } from './trouble.js';

export interface EditState {
  page: Page;
  text: ProgramText;
  /** Left out while the editor is empty. */
  language: DetectedLanguage | undefined;
  trial: Trial | undefined;
  run(): void;
}

function runButton({ page, language, trial, run }: EditState): TemplateResult {
  const words = WORDS[page.lang];
  const isBusy = trial?.isBusy && !trial.shown;
  const label = language && canRun(language) ? words.runAs(LANGUAGE_NAMES[language]) : words.run;
  const progress = trial?.progress;
  const share = progress?.phase === 'download' ? progress.loaded / progress.total : nothing;
  const doing = isBusy ? activity(page, trial) : '';
  // One button, so that the focus stays on it.
  return html`<button class="run ${isBusy ? '' : 'primary'}" @click=${isBusy ? () => trial.stop() : run}>
      ${isBusy ? words.stop : html`${icon('play')}${label}`}</button>
    ${isBusy ? html`<div class="activity"><progress class="gauge" aria-label=${doing} value=${share}></progress><p class="aside">${doing}</p></div>` : nothing}`;
}

function messages({ page, text, language, trial, run }: EditState): TemplateResult {
  const words = WORDS[page.lang];
  const { notice } = text;
  const sentence = notice && words.notices(LIMITS.sourceBytes / 1024)[notice];
  const isRemark = notice === 'fromLink' || notice === 'unsaved';
  const unsupported =
    language && !canRun(language)
      ? html`<div class="alert" role="alert">${words.unsupported(LANGUAGE_NAMES[language])}
          <a href=${page.href('watch', [['check', '']])}>${words.checkBoards}</a></div>`
      : nothing;
  return html`${sentence ? html`<div class=${isRemark ? 'aside' : 'alert'} role=${isRemark ? 'status' : 'alert'}>${sentence}</div>` : nothing}
    ${unsupported}
    ${trouble(page, trial?.error, run)}
    ${trial?.wrong ? verdictText(page, trial) : nothing}`;
}

function sources({ page, text }: EditState): TemplateResult {
  const words = WORDS[page.lang];
  const example = (name: ExampleName) => {
    const [title, language] = words.examples[name];
    return html`<button aria-pressed=${text.editor.text === EXAMPLES[name]} @click=${() => text.show(EXAMPLES[name])}>
      ${title}<span>${language}</span></button>`;
  };
  const pick = () => {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    input.onchange = () => input.files?.[0] && text.open(input.files[0]);
    input.click();
  };
  return html`<div class="sources">
    <h3>${words.examplesTitle}</h3>
    ${(Object.keys(EXAMPLES) as ExampleName[]).map(example)}
    <hr>
    ${text.hidesDraft ? html`<button @click=${() => text.restore()}>${words.restore}</button>` : nothing}
    <button @click=${pick}>${words.open}</button>
  </div>`;
}

export function editScreen(state: EditState): TemplateResult {
  const words = WORDS[state.page.lang];
  return html`<div class="editing">
    <div class="intro"><h2>${words.title}</h2><p class="aside">${words.intro}</p></div>
    ${state.text.editor.element}
    <div class="actions">${runButton(state)}${messages(state)}</div>
    ${sources(state)}
    <p class="aside privacy">${words.privacy}</p>
  </div>`;
}
