// How a figure lives in a page: starting, leaving, and what it takes from its surroundings.
import {
  expect,
  expectIdle,
  expectToRestAt,
  heard,
  isPlaying,
  LONG_TEXT,
  SCRIPT,
  setOptions,
  stepOf,
  test,
} from './hosts/posts.js';

const ALL = 'board tree code stack narration stats solutions controls';

test('it starts near the screen, and plays only on it', async ({ page, openPost }) => {
  const figure = await openPost(`${LONG_TEXT}<n-queens n="8" autoplay></n-queens>`);
  await expectIdle(page);
  expect(await page.evaluate(() => figure.state)).toBe(null);

  await page.evaluate(() => scrollTo(0, figure.offsetTop - innerHeight - 100));
  await expect.poll(() => stepOf(figure)).toBe(0);
  await expectIdle(page);
  expect(await stepOf(figure)).toBe(0);

  await page.evaluate(() => figure.scrollIntoView());
  await expect.poll(() => stepOf(figure)).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expectIdle(page);
  expect(await isPlaying(figure)).toBe(true);
});

test('seek starts a figure that is off screen', async ({ page, openPost }) => {
  const figure = await openPost(`${LONG_TEXT}<n-queens at="9"></n-queens>`);
  await page.evaluate(() => figure.seek('solution:1'));
  expect(await stepOf(figure)).toBe(104);
});

test('a printed post has the figures that were never on screen', async ({ page, openPost }) => {
  const board = (at) => `<n-queens panels="board" at="${at}"></n-queens>`;
  const figure = await openPost(board(9) + LONG_TEXT + board(56));
  await expectToRestAt(figure, 9);
  await expectIdle(page);
  // Listeners run in order, so this one sees what goes to paper.
  await page.evaluate(() => {
    const isDrawn = ({ shadowRoot }) => {
      const canvas = shadowRoot.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.some(Boolean);
    };
    addEventListener('beforeprint', () => {
      window.printed = [...document.querySelectorAll('n-queens')].map(isDrawn);
    });
  });
  await page.pdf();
  expect(await page.evaluate(() => printed)).toEqual([true, true]);
});

for (const width of [320, 600, 900]) {
  test(`its height holds from connection on, in a column of ${width} px`, async ({
    page,
    openPost,
  }) => {
    await openPost(`<div id="column" style="width: ${width}px"></div>`);
    for (const attributes of [
      '',
      `n="8" panels="${ALL}"`,
      `strategy="bitmask" lang="ko" panels="${ALL}"`,
    ]) {
      const sizes = await page.evaluate(async (attributes) => {
        column.innerHTML = `<n-queens ${attributes}>Fallback</n-queens>`;
        const figure = column.firstChild;
        const measure = () => [figure.scrollWidth, figure.offsetHeight];
        const sizes = [measure()];
        for (const position of [5, 'solution:1', 'end']) {
          await figure.seek(position);
          await probe.frames(2);
          sizes.push(measure());
        }
        return sizes;
      }, attributes);
      const [[, height]] = sizes;
      expect(height).toBeGreaterThan(200);
      expect(sizes, attributes).toEqual(sizes.map(() => [width, height]));
    }
  });
}

test('its content shows until the script has come', async ({ page, openPost }) => {
  const figure = await openPost('<n-queens><p>A picture</p></n-queens>\n', { script: '' });
  await expect(page.getByText('A picture')).toBeVisible();
  await page.addScriptTag({ url: 'nqueens.js' });
  await expectToRestAt(figure, 0);
  await expect(page.getByText('A picture')).toBeHidden();
});

test('it makes no request and stores nothing', async ({ page, context, openFigure }) => {
  const requested = [];
  context.on('request', (request) => requested.push(request.url().split('/').pop()));
  const figure = await openFigure(`panels="${ALL}" speed="1000" autoplay`);
  await figure.getByRole('combobox', { name: 'Language of the code' }).selectOption('Python');
  await expectToRestAt(figure, 251);
  const [address, ...others] = requested.filter((name) => name !== 'favicon.ico');
  expect(others).toEqual(['probe.js', 'nqueens.js']);
  expect(page.url().endsWith(address)).toBe(true);
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate(async () => [sessionStorage.length, await caches.keys()])).toEqual([
    0,
    [],
  ]);
});

test.describe('removal', () => {
  test('stops playing and seeking, and frees the canvases', async ({ page, openFigure }) => {
    await openFigure('n="32" autoplay');
    const seen = await page.evaluate(async () => {
      const canvases = [...figure.shadowRoot.querySelectorAll('canvas')];
      const seek = figure.seek('end').catch(({ name }) => name);
      await probe.frames();
      figure.remove();
      probe.events = [];
      return [await seek, figure.state, canvases.map(({ width }) => width)];
    });
    expect(seen).toEqual(['AbortError', null, [0, 0]]);
    await expectIdle(page);
    expect(await page.evaluate(() => probe.events)).toEqual([]);
  });

  test('a figure that is moved keeps its step, and goes on playing', async ({
    page,
    openFigure,
  }) => {
    const figure = await openFigure('at="9" base="7"');
    await expect.poll(() => heard(page, 'error')).toHaveLength(1);
    await page.evaluate(async () => {
      await figure.seek(56);
      // Also while it is still on its way back, however far it has got.
      for (let wait = 0; wait < 20; wait++) {
        document.body.append(figure);
        figure.ready;
        for (let turn = 0; turn < wait; turn++) await null;
      }
    });
    await expectToRestAt(figure, 56);
    await page.evaluate(() => figure.play() ?? document.body.append(figure));
    await expect.poll(() => stepOf(figure)).toBeGreaterThan(56);
    expect(await heard(page, 'error')).toHaveLength(1);
  });

  test('options set just before or after it count on return', async ({ page, openFigure }) => {
    const figure = await openFigure('at="9"');
    for (const [name, value, step] of [
      ['n', 5, 9],
      ['at', 20, 20],
    ]) {
      await figure.evaluate(
        (figure, [name, value]) => figure.setAttribute(name, value) ?? document.body.append(figure),
        [name, value],
      );
      await expectToRestAt(figure, step);
    }
    await page.evaluate(() => {
      figure.remove();
      figure.setAttribute('autoplay', '');
      document.body.append(figure);
    });
    await expect.poll(() => stepOf(figure)).toBeGreaterThan(20);
  });
});

test.describe('surroundings', () => {
  test.use({ locale: 'ko-KR', colorScheme: 'dark' });

  test("lang is the nearest ancestor's, else the browser's", async ({ page, openFigure }) => {
    const figure = await openFigure('', { lang: '' });
    await expect(figure.getByRole('button', { name: '재생' })).toBeVisible();
    await page.evaluate(() => document.documentElement.setAttribute('lang', 'fr'));
    await expect(figure.getByRole('button', { name: 'Play' })).toBeVisible();
    await page.evaluate(() => document.body.setAttribute('lang', 'ko-KR'));
    await expect(figure.getByRole('button', { name: '재생' })).toBeVisible();
    await setOptions(figure, { lang: 'en' });
    await expect(figure.getByRole('button', { name: 'Play' })).toBeVisible();
    expect(await heard(page, 'error')).toEqual([]);
  });

  test('theme follows the background behind it, not the system', async ({ page, openFigure }) => {
    const head = `<style>.night { background: oklch(0.2 0 0) } .day { background: #fff }
      .system { color-scheme: light dark }</style>`;
    const figure = await openFigure('', { head });
    const board = figure.locator('[part=board]');
    await expect(board).toHaveCSS('color-scheme', 'light');
    for (const [selector, name, theme] of [
      ['html', 'system', 'dark'],
      ['html', 'day', 'light'],
      ['body', 'night', 'dark'],
      ['n-queens', 'day', 'light'],
    ]) {
      await page.locator(selector).evaluate((node, name) => node.setAttribute('class', name), name);
      await expect(board).toHaveCSS('color-scheme', theme);
    }
  });

  test('a style sheet that comes late counts by the time it is seen', async ({
    page,
    openPost,
  }) => {
    const figure = await openPost(`${LONG_TEXT}<n-queens></n-queens>${SCRIPT}`, { script: '' });
    await expectIdle(page);
    await page.addStyleTag({ content: 'body { background: #111 }' });
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.locator('[part=board]')).toHaveCSS('color-scheme', 'dark');
  });
});

test('custom properties colour panels and canvases, and parts can be styled', async ({
  page,
  openFigure,
}) => {
  const rules = ALL.split(' ').map(
    (part) => `n-queens::part(${part}) { outline-width: 7px; outline-style: solid }`,
  );
  const figure = await openFigure(`at="56" panels="${ALL}"`, {
    head: `<style>${rules.join('')}</style>`,
  });
  for (const part of ALL.split(' '))
    await expect(figure.locator(`[part=${part}]`)).toHaveCSS('outline-width', '7px');

  const hasMagenta = () =>
    figure.locator('canvas').evaluateAll((canvases) =>
      canvases.map((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).includes(0xffff00ff);
      }),
    );
  expect(await hasMagenta()).toEqual([false, false]);
  await page.evaluate(() => document.body.style.setProperty('--nq-placed', '#f0f'));
  await expect(figure.getByRole('button', { name: 'Play' })).toHaveCSS(
    'background-color',
    'rgb(255, 0, 255)',
  );
  await expect.poll(hasMagenta).toEqual([true, true]);
});
