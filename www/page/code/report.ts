// What a trial has found: the verdict, the sizes checked, and what it is doing now.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { WORDS } from '../../locales/code.js';
import { icon } from '../../panels/icons.js';
import { verdictSentence } from '../../recording/verdict.js';
import { LANGUAGE_NAMES } from '../../run/language.js';
import { LARGEST_CHECKED, type SizeResult } from '../../run/sizes.js';
import { range } from '../../util/range.js';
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

function sizesWith({ sizes }: Trial, wanted: SizeResult['status']): string {
  return spans(sizes.filter(({ status }) => status === wanted).map(({ n }) => n));
}

export function activity(page: Page, { progress, program, wanted }: Trial): string {
  const words = WORDS[page.lang].activity;
  const language = LANGUAGE_NAMES[program.language];
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
  if (progress?.phase === 'download')
    return words.download(language, megabytes(progress.loaded), megabytes(progress.total));
  if (wanted) return words.record(wanted);
  if (progress?.phase === 'run') return words.run(progress.n);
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
  const message = 'message' in verdict ? verdict.message : undefined;
  const said = {
    verdict: message ? { ...verdict, message: undefined } : verdict,
    n: told.n || null,
    transposed: shown?.recording.transposed,
  };
  return [verdictSentence(said, { lang: page.lang, base: page.voice.base }), message];
}

function notes(page: Page, trial: Trial): string[] {
  const words = WORDS[page.lang];
  if (trial.sizes[0]?.isFixed) return trial.sizes[0].n ? [words.fixed] : [];
  const anyRight = sizesWith(trial, 'right');
  const statuses = (['right', 'slow', 'large', 'unchecked'] as const).filter((status) =>
    status === 'right' ? trial.wrong : status !== 'unchecked' || anyRight,
  );
  return statuses.flatMap((status) => {
    const sizes = sizesWith(trial, status);
    return sizes ? words.notes[status](sizes) : [];
  });
}

export function verdictText(page: Page, trial: Trial): unknown {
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
    <div><p><b>${sentence}</b> <span class="aside">${remarks.join(' ')}</span></p>
      ${message ? html`<pre translate="no" tabindex="0">${message}</pre>` : nothing}</div>
  </div>`;
}

/** One button a size: how it fared, and a way to watch it. */
export function sizeButtons(page: Page, trial: Trial): unknown {
  if (trial.sizes[0]?.isFixed) return nothing;
  const words = WORDS[page.lang];
  const button = (n: number): TemplateResult => {
    const status = trial.sizes.find((size) => size.n === n)?.status;
    const label = `N = ${n}: ${words.statuses[status ?? 'waiting']}`;
    return html`<button data-status=${status ?? nothing} ?disabled=${!status} title=${label} aria-label=${label}
      aria-pressed=${n === (trial.wanted ?? trial.shown?.n)} @click=${() => trial.show(n)}>${n}</button>`;
  };
  return html`<div class="sizes" role="group" aria-label=${words.sizes}><span aria-hidden="true">N</span>
    ${range(trial.wrong?.n ?? LARGEST_CHECKED).map((index) => button(index + 1))}</div>`;
}
