import { html, nothing } from 'lit/html.js';
import { MAX_STOPS } from '../../element/content.js';
import { handleOf } from '../../element/element.js';
import { loadEngine } from '../../engine/wasm.js';
import type { Language } from '../../locales/languages.js';
import { WORDS } from '../../locales/tour.js';
import { plainText } from '../../locales/voice.js';
import { alerts } from '../../panels/notices.js';
import { adoptStyles } from '../../panels/styles.js';
import { clamp } from '../../util/numbers.js';
import { describeLoadFailure } from '../load-failure.js';
import { contentElement } from '../share/content.js';
import type { Share } from '../share/index.js';
import type { Link } from '../view.js';
import { defaultPanels } from '../watch/layout.js';
import type { Tool, ToolFactory, ToolHost, ToolRequest } from '../watch/tool.js';
import { stopList } from './editor.js';
import { lectureTour } from './lecture.js';
import { packTour, unpackTour } from './link.js';
import { applyOptions, STOP_OPTIONS, type Stop, stopOf } from './stop.js';
import styles from './tour.css?raw';

const LECTURE = 'lecture';
const EDIT = 'edit';
const RUN_OPTIONS = ['n', 'strategy', 'pinned', 'blocked'];

export const openTour: ToolFactory = (host) => new TourTool(host);

/**
 * A tour in Watch. While it is being edited the figure moves freely; otherwise the stops are the
 * figure's list, as in a snippet.
 */
class TourTool implements Tool {
  readonly #host: ToolHost;
  #stops: Stop[] = [];
  #isEditing = false;
  /** The language of the built-in tour, until it is changed and becomes the reader's own. */
  #lectureLang: Language | undefined;
  /** The address's part that names the tour. A link that cannot be read stays as it came. */
  #address: { name?: string; fragment: string } = { fragment: '' };
  #packing: Promise<void> | undefined;
  #list: HTMLElement | undefined;
  #index = 0;
  #message: (() => string) | undefined;
  #focus: string | undefined;
  #share: Share | undefined;
  #isDisposed = false;

  constructor(host: ToolHost) {
    adoptStyles(document, styles);
    this.#host = host;
  }

  request(request: ToolRequest): void {
    if (request.by === 'link') this.#load(request.link, request.fragment);
    else if (request.by === 'button' && request.name === 'share') this.#openShare();
    else this.#add();
  }

  amendLink(options: Map<string, string>): void {
    if (this.#list) for (const name of STOP_OPTIONS) if (name !== 'panels') options.delete(name);
    const name = this.#address.name ?? (this.#isEditing ? EDIT : undefined);
    if (name !== undefined) options.set('tour', name);
    if (!this.#isEditing && this.#stopIndex) options.set('stop', String(this.#stopIndex + 1));
  }

  fragment(): string {
    return this.#address.fragment;
  }

  template(): unknown {
    const { page, isPresenting } = this.#host;
    const words = WORDS[page.lang];
    if (this.#lectureLang && this.#lectureLang !== page.lang) this.#openLecture();
    this.#yieldToReader();
    this.#showList(this.#stops.length > 0 && (isPresenting || !this.#isEditing));
    const messages = alerts(this.#message ? [this.#message()] : []);
    if (isPresenting || !(this.#stops.length || this.#isEditing)) return messages;

    const button = (label: string, click: () => void, kind = '') =>
      html`<button class=${kind} ?disabled=${!this.#stops.length} @click=${click}>${label}</button>`;
    const actions = this.#isEditing
      ? html`<button class="add primary" @click=${() => this.#add()}>${words.add}</button>${button(words.start, () => this.#start())}`
      : html`${button(words.edit, () => this.#edit())}${button(words.print, () => print())}`;
    const editor = { show: (stop: Stop) => this.#visit(stop), changed: this.#changed };
    return html`${messages}<section class="tour ${this.#isEditing ? 'card' : ''}" aria-label=${words.title}>
      <div class="actions">${actions}${button(words.share, () => this.#openShare())}
        <button class="close" @click=${() => page.navigate(() => this.#close())}>${words.close}</button></div>
      ${this.#isEditing ? stopList(this.#stops, page.lang, editor) : nothing}
    </section>${this.#share?.template()}`;
  }

  rendered(root: HTMLElement): void {
    this.#share?.rendered(root);
    const target = this.#focus && root.querySelector<HTMLElement>(`.tour ${this.#focus}`);
    this.#focus = undefined;
    if (target) target.focus();
    if (target instanceof HTMLInputElement) target.select();
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#share?.dispose();
    this.#list?.remove();
  }

  get #stopIndex(): number {
    return (this.#list && handleOf(this.#host.figure)?.stopIndex) ?? this.#index;
  }

  /** For a stop that names none. Present has its own. */
  get #panels(): string {
    const { figure, isPresenting } = this.#host;
    return (isPresenting && figure.getAttribute('panels')) || defaultPanels(false);
  }

  async #load(link: Link, fragment: string): Promise<void> {
    const { page } = this.#host;
    const name = link.get('tour')?.trim().toLowerCase();
    this.#isEditing = name === EDIT;
    this.#index = Math.trunc(Number(link.get('stop'))) - 1 || 0;
    if (fragment.startsWith('#tour=')) {
      this.#address = { fragment };
      const stops = await unpackTour(fragment);
      if (typeof stops === 'string') this.#message = () => WORDS[page.lang][stops];
      else this.#stops = stops;
    } else if (name === LECTURE) {
      this.#address = { name, fragment: '' };
      // The figure itself says why the engine cannot start.
      await loadEngine().then(
        () => this.#openLecture(),
        () => {},
      );
    } else if (!this.#isEditing) {
      this.#address = { name, fragment: '' };
      this.#message = () => WORDS[page.lang].unknown(name?.slice(0, 40) ?? '');
    }
    page.refresh();
  }

  #openLecture(): void {
    this.#lectureLang = this.#host.page.lang;
    this.#stops = lectureTour(this.#lectureLang);
    this.#showList(false);
  }

  /** Whoever picks another board or strategy steps out of the tour, into the free figure. */
  #yieldToReader(): void {
    const { figure } = this.#host;
    const changes = [...figure.attributes].filter(({ name }) => RUN_OPTIONS.includes(name));
    if (!this.#list || !changes.length) return;
    const options = new Map(changes.map(({ name, value }) => [name, value]));
    const stop = this.#stops[this.#stopIndex]?.options;
    this.#isEditing = true;
    this.#showList(false);
    const run = [...(stop ?? [])].filter(([name]) => RUN_OPTIONS.includes(name));
    applyOptions(figure, new Map([...run, ...options]), this.#panels);
  }

  #showList(isShown: boolean): void {
    if (isShown === (this.#list !== undefined)) return;
    const { figure } = this.#host;
    this.#index = clamp(this.#stopIndex, 0, this.#stops.length - 1);
    this.#list?.remove();
    this.#list = undefined;
    if (!isShown) {
      const stop = this.#stops[this.#index];
      if (stop) this.#visit(stop);
      return;
    }
    // A stop that leaves an option out means its default.
    applyOptions(figure, new Map(), this.#panels);
    figure.autoplay = figure.loop = false;
    this.#list = figure.appendChild(contentElement({ stops: this.#stops }));
    // The figure shows whatever goes wrong.
    figure.goToStop(this.#index).catch(() => {});
  }

  /** Shows a stop's moment in the free figure. */
  #visit(stop: Stop): void {
    const { figure } = this.#host;
    const options = new Map(stop.options);
    options.delete('predict');
    options.delete('until');
    // The reader goes on from here, even if the stop itself has no controls.
    const panels = options.get('panels');
    if (panels && !panels.includes('controls')) options.set('panels', `${panels} controls`);
    this.#index = this.#stops.indexOf(stop);
    applyOptions(figure, options, this.#panels);
    figure.pause();
    figure.seek(options.get('at') ?? 'start').catch(() => {});
  }

  #add(): void {
    const { page, figure } = this.#host;
    if (this.#list) {
      // The moment on show is a stop already.
      this.#edit();
      return;
    }
    this.#isEditing = true;
    figure.pause();
    if (this.#stops.length === MAX_STOPS) {
      this.#message = () => WORDS[page.lang].full(MAX_STOPS);
      page.refresh();
      return;
    }
    const link = new Map(this.#host.link());
    link.delete('until');
    const sentence = handleOf(figure)?.moment?.sentence(page.voice) ?? '';
    this.#stops.push(stopOf(plainText(sentence), link));
    this.#changed('li:last-child .caption');
  }

  #start(): void {
    this.#isEditing = false;
    this.#index = 0;
    this.#host.page.refresh();
  }

  #edit(): void {
    this.#isEditing = true;
    this.#host.page.refresh();
  }

  #close(): void {
    this.#showList(false);
    this.#host.close();
  }

  readonly #changed = (focus?: string): void => {
    const { page } = this.#host;
    this.#focus = focus;
    this.#lectureLang = this.#message = undefined;
    const packed = this.#stops.length ? packTour(this.#stops) : Promise.resolve('');
    const packing = packed.then((fragment) => {
      if (this.#packing === packing) this.#address = { fragment };
      page.syncAddress();
    });
    this.#packing = packing;
    page.refresh();
  };

  async #openShare(): Promise<void> {
    const { page } = this.#host;
    const loading = import('../share/index.js').catch((error) => {
      this.#message = () => describeLoadFailure(error, page);
    });
    const [module] = await Promise.all([loading, this.#packing]);
    if (this.#isDisposed) return;
    page.refresh();
    if (!module) return;
    const { name, fragment } = this.#address;
    const href = page.href('watch', name ? [['tour', name]] : []) + fragment;
    const closed = () => {
      this.#share?.dispose();
      this.#share = undefined;
      page.refresh();
    };
    this.#share ??= new module.Share(page, new Map(), closed, {
      content: { stops: this.#stops },
      href,
    });
  }
}
