// The work as tiles, one for each chunk, in the colour of the worker that counted it.
import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import type { WorkerProgress } from '../../count/ledger.js';
import { WORDS } from '../../locales/count.js';
import { range } from '../../util/range.js';
import type { Page } from '../view.js';
import type { Job } from './job.js';

/** count.css has this many. With more workers they repeat, and the list tells them apart. */
const TONES = 6;
const WIDTH_TO_HEIGHT = 3;
const FEWEST_COLUMNS = 9;
const TILE = 0.86;

const toneOf = (worker: number) => `tone-${worker % TONES}`;

export function sharing(page: Page, job: Job): TemplateResult {
  const words = WORDS[page.lang];
  const idle = { failed: false, chunk: null, chunkDone: 0, finishedChunks: 0 };
  const workers =
    job.progress?.workers ??
    range(job.workers || 1).map(() => ({ ...idle, onMainThread: !job.workers }));
  const row = ({ onMainThread, failed, finishedChunks }: WorkerProgress, index: number) =>
    html`<li class=${toneOf(index)}>
      <span class="name">${onMainThread ? words.mainThread : words.worker(index + 1)}</span>
      <progress class="gauge" aria-hidden="true" value=${finishedChunks / (job.chunks || 1)}></progress>
      <span>${failed ? words.stopped : words.chunks(page.voice.number(finishedChunks))}</span>
    </li>`;
  const explanation = job.fellBack
    ? html`<p role="status">${words.fellBack}</p>`
    : html`<p class="note">${job.workers ? words.shared(page.voice.number(job.chunks)) : words.alone}</p>`;
  return html`<section class="card sharing">
    <h2>${words.sharing}</h2>
    ${explanation}
    <div class="work">${tiles(page, job, workers)}<ul>${workers.map(row)}</ul></div>
  </section>`;
}

function tiles(page: Page, job: Job, workers: WorkerProgress[]): TemplateResult {
  const { chunks, progress, stage } = job;
  const columns = Math.max(Math.ceil(Math.sqrt(chunks * WIDTH_TO_HEIGHT)), FEWEST_COLUMNS);
  const rows = Math.ceil(chunks / columns) || 1;
  const tile = (chunk: number, share = 1) =>
    `M${chunk % columns} ${Math.floor(chunk / columns)}h${TILE * share}v${TILE}h${-TILE * share}Z`;
  const tilesOf = (worker: number | null) =>
    range(chunks)
      .filter((chunk) => (progress?.finishedBy[chunk] ?? null) === worker)
      .map((chunk) => tile(chunk))
      .join('');
  const ofWorker = ({ chunk, chunkDone }: WorkerProgress, index: number) => {
    const isBusy = chunk !== null && stage.kind === 'counting';
    return svg`<g class=${toneOf(index)}>
      <path class="counted" d=${tilesOf(index) + (isBusy ? tile(chunk, chunkDone) : '')}/>
      ${isBusy ? svg`<path class="in-hand" d=${tile(chunk)} stroke-width=${columns / 300}/>` : nothing}
    </g>`;
  };
  const { number } = page.voice;
  const done = workers.reduce((sum, { finishedChunks }) => sum + finishedChunks, 0);
  return html`<svg class="tiles" role="img" aria-label=${WORDS[page.lang].tiles(number(done), number(chunks))}
    viewBox="0 0 ${columns - 1 + TILE} ${rows - 1 + TILE}">
    <path class="uncounted" d=${tilesOf(null)}/>${workers.map(ofWorker)}
  </svg>`;
}
