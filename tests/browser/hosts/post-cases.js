// What real posts do to a figure. Each case takes a driver and the blog, and runs in every engine.
import { expect, LONG_TEXT, post, SCRIPT } from './posts.js';

async function open(driver, blog, body, options) {
  await driver.open(blog.url + blog.write(post(body, options)));
  await driver.run(async () => {
    window.figure = document.querySelector('n-queens');
    window.find = (selector) => figure.shadowRoot.querySelector(selector);
    await figure.ready;
  });
}

const expectStep = (driver, step) =>
  expect.poll(() => driver.run(() => [figure.state.step, figure.playing])).toEqual([step, false]);

async function click(driver, selector) {
  const centre = await driver.run((selector) => {
    const { x, y, width, height } = find(selector).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, selector);
  await driver.click(...centre);
}

const expectErrors = (driver) => expect.poll(() => driver.run(() => probe.heard('error')));

export const POST_CASES = Object.entries({
  async 'a self-closed tag hides nothing of the post, and takes none of its JSON'(driver, blog) {
    const rest = '<h2 id="rest">Next</h2><script type="application/json">{}</script>';
    const closed = '<n-queens panels="board"><p id="fallback">A picture</p></n-queens>\n';
    await open(driver, blog, `<n-queens at="9" panels="board" />${rest}${closed}`);
    await expectStep(driver, 9);
    const heights = () =>
      ['rest', 'fallback'].map((id) => document.getElementById(id).offsetHeight > 0);
    await expect.poll(() => driver.run(heights)).toEqual([true, false]);
    await expectErrors(driver).toEqual([]);
  },

  async 'properties set options, even before the script has run'(driver, blog) {
    const early = `<script>
      Object.assign(document.querySelector('n-queens'), { n: 6, at: 'solution:1', lang: undefined });
    </script>`;
    await open(driver, blog, `<n-queens></n-queens>${early}${SCRIPT}`, { script: '' });
    const seen = await driver.run(async () => {
      const { queens } = figure.state;
      const changes = { n: 5, at: null, marks: false, pauseOnSolution: true, speed: Infinity };
      Object.assign(figure, changes, { panels: ['tree', 'board'], pinned: [{ row: 0, col: 2 }] });
      figure.lang = 'ko';
      figure.lang = undefined;
      await figure.ready;
      const attributes = [...figure.attributes].map(({ name, value }) => `${name}=${value}`);
      const { n, at, marks, speed, panels, lang } = figure;
      return [queens, attributes.sort(), [figure.state.n, n, at, marks, speed, panels, lang]];
    });
    expect(seen).toEqual([
      [1, 3, 5, 0, 2, 4],
      ['marks=false', 'n=5', 'panels=tree board', 'pause-on-solution=', 'pinned=0:2', 'speed=max'],
      [5, 5, 'start', false, 'max', 'board tree', 'en'],
    ]);
    await expectErrors(driver).toEqual([]);
  },

  async 'curled quotes hold several words, and slips get a hint'(driver, blog) {
    const hosts = 'class="wide" align="center" data-n="3" markdown="0" title="Queens"';
    const slips = 'size="8" panel="board" stratgey="brute" at="56" until="9"';
    const body = `<n-queens panels=“board code tree” n=“5” ${hosts}></n-queens><n-queens ${slips}></n-queens>`;
    await open(driver, blog, body);
    await driver.run(() => figure.nextSibling.ready);
    expect(await driver.run(() => [figure.panels, figure.n])).toEqual(['board tree code', 5]);
    await expectErrors(driver).toEqual([
      { option: 'size', message: 'There is no option "size". Did you mean n?' },
      { option: 'panel', message: expect.stringContaining('panels?') },
      { option: 'stratgey', message: expect.stringContaining('strategy?') },
      { option: 'until', message: expect.stringContaining('until (9) comes before at (56)') },
    ]);
  },

  async 'any CSS colour is right on the canvas, and hex in a file'(driver, blog) {
    const style = '--nq-placed: light-dark(#c00, #f88); --nq-pruned: oklch(0.452 0.3132 264.05)';
    await open(
      driver,
      blog,
      `<n-queens at="5" panels="board" theme="dark" style="${style}"></n-queens>`,
    );
    const hasQueen = () => {
      const canvas = find('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width || 1, canvas.height);
      return new Uint32Array(data.buffer).includes(0xff8888ff);
    };
    await expect.poll(() => driver.run(hasQueen)).toBe(true);
    const svg = await driver.run(async () => (await figure.exportAs('svg')).text());
    expect(svg).toContain('#ff8888');
    expect(svg).toMatch(/#0[01]0[01]f[ef]/);
    expect(svg).not.toMatch(/oklch|light-dark/);
  },

  async 'a figure that has scrolled away frees its canvases and the keys'(driver, blog) {
    await open(driver, blog, `<n-queens at="9"></n-queens>${LONG_TEXT}`);
    const expectPainted = () => expect.poll(() => driver.run(() => find('canvas').width > 0));
    await click(driver, '.sentence');
    await driver.press('ArrowLeft');
    await expectStep(driver, 8);
    await driver.run(() => scrollTo(0, 2500));
    await expectPainted().toBe(false);
    await driver.press('ArrowLeft');
    await driver.run(() => scrollTo(0, 0));
    await expectPainted().toBe(true);
    await expectStep(driver, 8);
  },

  async 'a figure without controls stays whole under keys'(driver, blog) {
    await open(driver, blog, '<n-queens at="104" panels="board narration"></n-queens>');
    await click(driver, '.sentence');
    for (const key of ['ArrowLeft', 'r', 'End']) await driver.press(key);
    await driver.run(() => probe.frames());
    await expectStep(driver, 104);
  },

  async 'a standalone tour takes keys and a vote without a click'(driver, blog) {
    const stops = `<li data-at="2">One</li><li data-at="3" data-predict>Two</li>
      <li data-n="5" data-at="end">Three</li>`;
    await open(driver, blog, `<n-queens standalone panels="board"><ol>${stops}</ol></n-queens>`);
    await driver.run(() => {
      document.documentElement.requestFullscreen = undefined;
    });
    await driver.press('End');
    await expectStep(driver, 251);
    await driver.run(() => figure.goToStop(1));
    await click(driver, '.guess.pruned');
    await expectStep(driver, 5);
    await expect.poll(() => driver.run(() => find('.note').textContent)).toBe('1 of 1 right');
    await click(driver, '.stops .primary');
    await expectStep(driver, 1099);
    await driver.press('ArrowLeft');
    await expectStep(driver, 3);
  },
});
