// What a trial has found: the verdict, the sizes checked, and what it is doing now.
import { html, nothing } from 'lit/html.js';
import { WORDS } from '../../locales/code.js';
import { icon } from '../../panels/icons.js';
import { selectField } from '../../panels/select.js';
import { verdictSentence } from '../../recording/verdict.js';
import { LANGUAGE_NAMES } from '../../run/language.js';
import type { SizeStatus } from '../../run/sizes.js';
import type { Page } from '../view.js';
import type { Trial } from './trial.js';

/** `1–3, 5, 7–12` */
function spans(numbers: number[]): string {
  const firsts = numbers.filter((n) => !numbers.includes(n - 1));
  const lasts = numbers.filter((n) => !numbers.includes(n + 1));
  return firsts
    .map((n, index) => (n === lasts[index] ? n : `${n}\u2013${lasts[index]}`))
    .join(', ');
}

/** No line may end inside `N = 4`. */
function unbroken(text: string): string {
  return text.replaceAll('N = ', 'N\u00a0=\u00a0');
}

function sizesWith({ sizes }: Trial, wanted: SizeStatus): string {
  return spans(sizes.filter(({ status }) => status === wanted).map(({ n }) => n));
}

export function activity(page: Page, { progress, program, wanted, seconds }: Trial): string {
  const words = WORDS[page.lang].activity;
  const language = LANGUAGE_NAMES[program.language];
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
  if (progress?.phase === 'download')
    return words.download(language, megabytes(progress.loaded), megabytes(progress.total));
  if (wanted) return words.record(wanted);
  if (progress?.phase === 'run') return words.run(progress.n, seconds);
  return progress?.phase === 'compile' ? words.compile : words.start(language);
}

/** The headline, and the compiler's own words apart from it. */
function headline(page: Page, trial: Trial): [sentence: string, message?: string] {
  const { shown, sizes } = trial;
  const [first] = sizes;
  const told = trial.wrong ?? (first?.isFixed ? first : undefined);
  if (!told) {
    const words = WORDS[page.lang];
    const right = sizesWith(trial, 'right');
    return [right ? words.right(right) : words.noAnswer];
  }
  // The run on show has the reader's choice of variable.
  const { verdict } = shown?.n === told.n ? shown : told;
  const said = { verdict, n: told.n || null, transposed: shown?.recording.transposed };
  const sentence = verdictSentence(said, { lang: page.lang, base: page.voice.base });
  return [sentence, 'message' in verdict ? verdict.message : undefined];
}

function notes(page: Page, trial: Trial): string[] {
  const words = WORDS[page.lang];
  if (trial.sizes[0]?.isFixed) return trial.sizes[0].n ? [words.fixed] : [];
  const anyRight = sizesWith(trial, 'right');
  // What the headline says is not said again.
  const isNews = { right: trial.wrong, slow: true, large: true, unchecked: anyRight };
  return (['right', 'slow', 'large', 'unchecked'] as const).flatMap((status) => {
    const sizes = sizesWith(trial, status);
    return sizes && isNews[status] ? words.notes[status](sizes) : [];
  });
}

/** `action` follows the remarks. */
export function verdictText(page: Page, trial: Trial, action: unknown = nothing): unknown {
  if (!trial.sizes.length) return nothing;
  const [sentence, message] = headline(page, trial);
  const status = trial.wrong ? 'pruned' : sizesWith(trial, 'right') ? 'solution' : 'backtracked';
  const mark = ({ pruned: 'pruned', solution: 'done', backtracked: 'minus' } as const)[status];
  const remarks = notes(page, trial);
  if (trial.isBusy) remarks.push(activity(page, trial));
  else if (!trial.isChecked) remarks.push(WORDS[page.lang].stopped);
  // Each size changes the sentence, so it is announced only once they are done.
  return html`<div class="verdict ${status}" role="status" aria-busy=${trial.isBusy}>
    ${icon(mark)}
    <div><p><b>${unbroken(sentence)}</b> <span class="aside">${unbroken(remarks.join(' '))}</span> ${action}</p>
      ${message ? html`<pre translate="no" tabindex="0">${message}</pre>` : nothing}</div>
  </div>`;
}

/** The sizes tried so far, any of which can be watched. */
export function sizeField(page: Page, trial: Trial): unknown {
  const shown = trial.wanted ?? trial.shown?.n;
  if (trial.sizes.length < 2) return nothing;
  const choices = trial.sizes.map(({ n }): [string, string] => [String(n), `N = ${n}`]);
  return selectField(WORDS[page.lang].size, choices, String(shown), (n) => trial.show(Number(n)));
}
