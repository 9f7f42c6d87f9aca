import { PALETTES } from '../../www/draw/theme.ts';
import { expect, test } from './harness.js';
import { boxOfColour, colourAt, decodeGif, decodePng, queensIn } from './pictures.js';

const { light, dark } = PALETTES;
const FIRST_SOLUTION = [1, 3, 0, 2];

async function open(page, site, query) {
  await page.goto(`${site}embed.html?${query}`);
  return page.locator('n-queens');
}

async function exported(figure, format, panel) {
  const url = await figure.evaluate(
    async (element, [format, panel]) => {
      const reader = new FileReader();
      reader.readAsDataURL(await element.exportAs(format, { panel }));
      await new Promise((resolve) => reader.addEventListener('load', resolve));
      return reader.result;
    },
    [format, panel],
  );
  const [head, base64] = url.split(',');
  expect(head).toContain(`data:image/${format}`);
  return Buffer.from(base64, 'base64');
}

const refusal = (figure, format, panel) =>
  figure.evaluate(
    (element, [format, panel]) =>
      element.exportAs(format, { panel }).then(() => 'no refusal', String),
    [format, panel],
  );

/** Opens an SVG as a document of its own, and lists what is in it. */
async function inspectSvg(page, bytes) {
  await page.route('**/picture.svg', (route) =>
    route.fulfill({ body: bytes, contentType: 'image/svg+xml' }),
  );
  await page.goto(new URL('picture.svg', page.url()).href);
  return page.evaluate(() => {
    const whole = document.documentElement.getBoundingClientRect();
    return [...document.querySelectorAll('*')].map((node) => {
      const { left, right, top, bottom } = node.getBoundingClientRect();
      return {
        name: node.localName,
        text: node.textContent,
        fill: node.getAttribute('fill'),
        size: Number(node.getAttribute('font-size') ?? node.getAttribute('r')),
        isInside: left >= 0 && top >= 0 && right <= whole.right && bottom <= whole.bottom,
      };
    });
  });
}

test('the SVG of the finished N = 4 tree has every node, legibly, and the legend', async ({
  page,
  site,
}) => {
  const figure = await open(page, site, 'at=end&lang=ko');
  const bytes = await exported(figure, 'svg', 'tree');
  const { tries, solutions } = await figure.evaluate((element) => element.state.stats);
  expect(String(bytes)).not.toMatch(/href|url\(|var\(|NaN|undefined/);
  const parts = await inspectSvg(page, bytes);
  const vectors = ['svg', 'title', 'rect', 'circle', 'polygon', 'polyline', 'path', 'text'];
  expect(parts.filter(({ name }) => !vectors.includes(name))).toEqual([]);
  expect(parts.filter(({ isInside }) => !isInside)).toEqual([]);
  const texts = parts.filter(({ name }) => name === 'text');
  expect(texts.filter(({ text }) => /^\d$/.test(text))).toHaveLength(tries);
  expect(Math.min(...texts.map(({ size }) => size))).toBeGreaterThanOrEqual(10);
  expect(texts.map(({ text }) => text)).toEqual(expect.arrayContaining(['가지치기', '백트래킹']));
  const solved = parts.filter(({ name, fill }) => name === 'circle' && fill === light.solution);
  expect(solved).toHaveLength(solutions);
});

for (const query of ['n=8&at=solution:1', 'n=6&strategy=forward&at=60', 'n=20&at=50000', 'n=1']) {
  test(`nothing is cut off or tiny in the SVG of ${query}`, async ({ page, site }) => {
    const parts = await inspectSvg(page, await exported(await open(page, site, query), 'svg'));
    const texts = parts.filter(({ name }) => name === 'text');
    expect(texts.map(({ text }) => text)).toEqual(expect.arrayContaining(['col[]', 'pruned']));
    expect(texts.filter(({ size, text }) => size < 9 || text === '…')).toEqual([]);
    expect(parts.filter(({ isInside }) => !isInside)).toEqual([]);
  });
}

test('markup in a colour stays text in the SVG', async ({ page, site }) => {
  const figure = await open(page, site, 'at=2');
  const colour = `'"><script>throw 1</script>&'`;
  await figure.evaluate(
    (element, value) => element.style.setProperty('--nq-placed', value),
    colour,
  );
  const parts = await inspectSvg(page, await exported(figure, 'svg', 'board'));
  expect(parts.filter(({ name }) => /script|parsererror/.test(name))).toEqual([]);
  expect(parts.some(({ fill }) => fill?.includes('<script>'))).toBe(true);
});

test('a PNG shows the present step in the colours on screen', async ({ page, site }) => {
  const figure = await open(page, site, 'theme=dark&panels=board');
  await figure.evaluate(async (element) => {
    element.style.setProperty('--nq-solution', '#ff00aa');
    await element.seek('solution:2');
  });
  const board = decodePng(await exported(figure, 'png'));
  expect(colourAt(board, 1, 1)).toBe(dark.surface);
  const queens = await figure.evaluate((element) => element.state.queens);
  expect(queensIn(board, 4, '#ff00aa', dark)).toEqual(queens);

  const [tree, both] = [
    await exported(figure, 'png', 'tree'),
    await exported(figure, 'png', 'both'),
  ];
  expect(decodePng(both).width).toBeGreaterThan(decodePng(tree).width + board.width * 0.9);
});

test('a GIF loops from at to until by the unit, and leaves the figure alone', async ({
  page,
  site,
}) => {
  const figure = await open(page, site, 'at=2&until=solution:1&unit=square&speed=2');
  const gif = decodeGif(await exported(figure, 'gif', 'board'));
  const stops = await page.evaluate(async () => {
    const search = await NQueens.createSearch({ n: 4 });
    await search.seek(2);
    const states = [search.state];
    while (!search.state.stats.solutions && search.step('square')) states.push(search.state);
    return states;
  });
  expect(gif.loops).toBe(true);
  expect(gif.delays).toHaveLength(stops.length);
  expect(new Set(gif.delays.slice(1, -1))).toEqual(new Set([500]));
  for (const index of [0, 3, 12, stops.length - 2]) {
    const expected = stops[index].queens.map((col) => col ?? -1);
    expect(queensIn(gif.frame(index), 4, light.placed, light)).toEqual(expected);
  }
  const last = gif.frame(stops.length - 1);
  expect(queensIn(last, 4, light.solution, light)).toEqual(FIRST_SOLUTION);
  expect(await figure.evaluate((element) => element.state.step)).toBe(2);

  // The caption: below the board, on more than one line, and clear of the edges.
  const caption = boxOfColour(gif.frame(3), light.text);
  const board = boxOfColour(last, light['dark-square']);
  expect(caption.top).toBeGreaterThan(board.bottom);
  expect(caption.bottom - caption.top).toBeGreaterThan((board.bottom - board.top) / 10);
  expect(caption.right).toBeLessThan(gif.width - 10);
  expect(caption.bottom).toBeLessThan(gif.height - 10);
});

test('N = 4 to the first solution is under 1 MB, and never flashes', async ({ page, site }) => {
  const figure = await open(page, site, 'until=solution:1&unit=square&speed=max');
  const bytes = await exported(figure, 'gif', 'both');
  expect(bytes.length).toBeLessThan(1_000_000);
  // Two frames make a flash, and three flashes a second is the limit.
  expect(Math.min(...decodeGif(bytes).delays)).toBeGreaterThanOrEqual(1000 / 6);
});

test('a GIF ends exactly at until, whatever the unit', async ({ page, site }) => {
  const figure = await open(page, site, 'until=4&unit=queen');
  const gif = decodeGif(await exported(figure, 'gif', 'board'));
  expect(gif.delays).toHaveLength(3);
  expect(queensIn(gif.frame(2), 4, light.trying, light)).toEqual([-1, 0, -1, -1]);
});

test('a GIF reports progress, lets the page run, and can be cancelled', async ({ page, site }) => {
  const figure = await open(page, site, 'n=4');
  const result = await figure.evaluate(async (element) => {
    const stop = new AbortController();
    const fractions = [];
    let frames = 0;
    const count = () => ++frames < 5 && requestAnimationFrame(count);
    const onProgress = (fraction) => {
      if (fractions.push(fraction) === 2) count();
      if (frames >= 5 && fractions.length > 3) stop.abort('enough');
    };
    const reason = await element.exportAs('gif', { signal: stop.signal, onProgress }).catch(String);
    return { reason, fractions };
  });
  expect(result.reason).toBe('enough');
  expect(result.fractions).toEqual([...new Set(result.fractions)].sort((a, b) => a - b));
  expect(result.fractions.at(-1)).toBeLessThan(1);
});

for (const [query, format, panel, message] of [
  ['', 'jpeg', undefined, /^RangeError: format must be one of svg, png, gif/],
  ['', 'svg', 'code', /^RangeError: panel must be one of board, tree, both/],
  ['n=32&unit=queen', 'gif', undefined, /^RangeError: .*500 frames.*coarser unit.*shorter range/],
  ['n=8&lang=ko', 'gif', undefined, /^RangeError: .*500프레임/],
  ['until=solution:3', 'gif', undefined, /^RangeError: until must be .*solution:2/],
  ['at=999', 'gif', undefined, /^RangeError: at must be/],
  ['at=50&until=10', 'gif', undefined, /^RangeError: .*until must not come before at/],
]) {
  test(`${format} of "${query}" ${panel ?? ''} is refused`, async ({ page, site }) => {
    expect(await refusal(await open(page, site, query), format, panel)).toMatch(message);
  });
}
