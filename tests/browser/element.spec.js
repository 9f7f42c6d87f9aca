// The element's options, members and events.
import { expectAccessible } from './harness.js';
import { expect, expectToRestAt, heard, setOptions, stepOf, test } from './hosts/posts.js';

const PANELS = ['board', 'tree', 'code', 'stack', 'narration', 'stats', 'solutions', 'controls'];
const partsOf = (figure) =>
  figure
    .locator('[part]')
    .evaluateAll((parts) => parts.map((part) => part.getAttribute('part')).sort());

test.describe('options', () => {
  test('the defaults', async ({ page, openFigure }) => {
    const figure = await openFigure();
    expect(await figure.evaluate(({ state }) => state)).toEqual({
      n: 4,
      strategy: 'promising',
      step: 0,
      event: { type: 'start' },
      queens: [null, null, null, null],
      stats: { tries: 0, comparisons: 0, prunes: 0, placements: 0, solutions: 0, backtracks: 0 },
    });
    await expectToRestAt(figure, 0);
    await expect(figure.getByLabel('Speed').first()).toHaveValue('4');
    await expectAccessible(page);
  });

  test('n and strategy choose the search, and return to at', async ({ page, openFigure }) => {
    const figure = await openFigure('at="end"');
    expect(await stepOf(figure)).toBe(251);
    for (const [strategy, last] of Object.entries({
      brute: 1279,
      arrays: 199,
      bitmask: 66,
      forward: 74,
    })) {
      await page.evaluate(() => figure.seek(3));
      await setOptions(figure, { strategy });
      expect(await figure.evaluate(({ state }) => state)).toMatchObject({ strategy, step: last });
    }
    await setOptions(figure, { n: 8, strategy: null });
    expect(await stepOf(figure)).toBe(115_285);
  });

  test('at takes every kind of position, and Reset returns to it', async ({ openFigure }) => {
    const figure = await openFigure();
    for (const [at, step] of [
      ['solution:1', 104],
      ['node:0,0', 5],
      ['start', 0],
      ['56', 56],
    ]) {
      await setOptions(figure, { at });
      expect(await stepOf(figure)).toBe(step);
    }
    await figure.getByRole('button', { name: 'Step', exact: true }).click();
    await expectToRestAt(figure, 57);
    await figure.getByRole('button', { name: 'Reset' }).click();
    await expectToRestAt(figure, 56);
  });

  test('unit is step up to N = 5, then square, unless it is given', async ({ openFigure }) => {
    const figure = await openFigure('at="2"');
    for (const [options, type] of [
      [{ n: 5 }, 'try'],
      [{ n: 6 }, 'prune'],
      [{ unit: 'queen' }, 'place'],
    ]) {
      await setOptions(figure, options);
      expect(await figure.evaluate((figure) => figure.step() && figure.state.event.type)).toBe(
        type,
      );
    }
  });

  test('panels shows just those parts', async ({ page, openFigure }) => {
    const figure = await openFigure();
    for (const panels of [...PANELS.map((panel) => [panel]), PANELS]) {
      await setOptions(figure, { panels: panels.join(' ') });
      await expect.poll(() => partsOf(figure)).toEqual(panels.toSorted());
    }
    await expectAccessible(page);
  });

  test('code, base, lang and theme change the display and keep the step', async ({
    page,
    openFigure,
  }) => {
    const figure = await openFigure('panels="code narration"');
    await page.evaluate(() => figure.seek(3));
    const [code, narration] = ['code', 'narration'].map((part) => figure.locator(`[part=${part}]`));
    await expect(code).toContainText('#include');
    for (const [language, text] of Object.entries({
      python: 'def ',
      java: 'class Main',
      rust: 'fn ',
    })) {
      await setOptions(figure, { code: language });
      await expect(code).toContainText(text);
    }
    await expect(narration).toContainText('(1, 0)');
    await setOptions(figure, { base: 1 });
    await expect(narration).toContainText('(2, 1)');
    await setOptions(figure, { lang: 'ko', theme: 'dark' });
    await expect(narration).toContainText(/[가-힣]/);
    await expect(narration).toHaveCSS('color-scheme', 'dark');
    expect(await figure.evaluate(({ state }) => state.event)).toEqual({
      type: 'try',
      row: 1,
      col: 0,
    });
  });
});

test.describe('bad options', () => {
  test('each is shown and fired once, and the last good value holds', async ({
    page,
    openFigure,
  }) => {
    const good = {
      n: 5,
      strategy: 'arrays',
      at: 7,
      until: 9,
      unit: 'step',
      speed: 2,
      autoplay: 'false',
      loop: '',
      panels: 'board',
      code: 'c',
      lang: 'en',
      theme: 'dark',
      base: 1,
    };
    const figure = await openFigure();
    await setOptions(figure, good);
    const errors = [];
    for (const [option, value] of Object.entries(good)) {
      await setOptions(figure, { [option]: 'nonsense' });
      await expect(figure.getByRole('alert')).toHaveText(
        new RegExp(`^${option} must be .+"nonsense"`),
      );
      errors.push({ option, message: await figure.getByRole('alert').textContent() });
      await expect.poll(() => heard(page, 'error')).toEqual(errors);
      expect(await figure.evaluate(({ state }) => state)).toMatchObject({
        n: 5,
        strategy: 'arrays',
        step: 7,
      });
      await setOptions(figure, { [option]: value });
      await expect(figure.getByRole('alert')).toHaveCount(0);
    }
  });

  test('one in the markup gives the default; a new language does not fire it again', async ({
    page,
    openFigure,
  }) => {
    const figure = await openFigure('n="0"');
    await expect.poll(() => heard(page, 'error')).toMatchObject([{ option: 'n' }]);
    expect(await figure.evaluate(({ state }) => state.n)).toBe(4);
    await setOptions(figure, { lang: 'ko' });
    await expect(figure.getByRole('alert')).toContainText('정수');
    await page.evaluate(() => probe.frames());
    expect(await heard(page, 'error')).toHaveLength(1);
  });

  test('with an at that the run lacks, Reset goes to the last good one', async ({
    page,
    openFigure,
  }) => {
    const figure = await openFigure('at="56"');
    await setOptions(figure, { at: 'solution:3' });
    await expect(figure.getByRole('alert')).toContainText(/^at must be .*solution:2/);
    await page.evaluate(() => figure.step());
    await figure.getByRole('button', { name: 'Reset' }).click();
    await expectToRestAt(figure, 56);
    expect(await heard(page, 'error')).toMatchObject([{ option: 'at' }]);
  });
});

test.describe('members', () => {
  test('state is null until ready, and ready waits for the newest at', async ({
    page,
    openPost,
  }) => {
    await openPost('');
    const steps = await page.evaluate(async () => {
      const figure = document.createElement('n-queens');
      figure.setAttribute('at', '9');
      const { ready } = figure;
      document.body.append(figure);
      const before = [figure.state, figure.step(), figure.back()];
      figure.setAttribute('at', '56');
      await ready;
      return [...before, figure.state.step];
    });
    expect(steps).toEqual([null, false, false, 56]);
  });

  test('step and back take a unit, and tell whether they moved', async ({ page, openFigure }) => {
    await openFigure();
    const moves = await page.evaluate(async () => {
      const move = (name, unit) => [figure[name](unit), figure.state.step];
      const moves = [
        move('back'),
        move('step'),
        move('step', 'queen'),
        move('step', 'square'),
        move('back'),
        move('back', 'square'),
      ];
      await figure.seek('end');
      return [...moves, move('step')];
    });
    expect(moves).toEqual([
      [false, 0],
      [true, 1],
      [true, 2],
      [true, 5],
      [true, 4],
      [true, 2],
      [false, 251],
    ]);
    await expect(page.evaluate(() => figure.step('leap'))).rejects.toThrow('unit must be one of');
  });

  test('a seek that fails, is aborted or is overtaken changes nothing', async ({
    page,
    openFigure,
  }) => {
    await openFigure('at="7"');
    const seen = await page.evaluate(async () => {
      const outcome = (seek) =>
        seek.catch((error) => [
          error instanceof RangeError ? 'RangeError' : (error.name ?? error),
          figure.state.step,
        ]);
      const failed = [await outcome(figure.seek('soon')), await outcome(figure.seek('solution:3'))];
      const aborted = await outcome(figure.seek(9, { signal: AbortSignal.abort('enough') }));
      const overtaken = outcome(figure.seek('end'));
      figure.step();
      return [...failed, aborted, await overtaken];
    });
    expect(seen).toEqual([
      ['RangeError', 7],
      ['RangeError', 7],
      ['enough', 7],
      ['AbortError', 8],
    ]);
  });
});

test.describe('events', () => {
  test('statechange comes once for all the moves of a frame, and only for news', async ({
    page,
    openFigure,
  }) => {
    await openFigure();
    const counts = await page.evaluate(async () => {
      const count = async (act) => {
        await probe.frames();
        probe.events = [];
        act();
        await probe.frames();
        return probe.heard('statechange').length;
      };
      return [
        await count(() => [1, 2, 3].map(() => figure.step())),
        await count(() => figure.setAttribute('base', 1)),
      ];
    });
    expect(counts).toEqual([1, 0]);
  });

  test('solution comes from stepping and playing, not from seeks, going back or max', async ({
    page,
    openFigure,
  }) => {
    const figure = await openFigure('speed="max" autoplay');
    await expectToRestAt(figure, 251);
    await page.evaluate(async () => {
      await figure.seek('solution:1');
      figure.step();
      figure.back();
      figure.back();
    });
    expect(await heard(page, 'solution')).toEqual([]);
    await setOptions(figure, { speed: 1000 });
    await page.evaluate(() => figure.step() && figure.play());
    await expectToRestAt(figure, 251);
    expect(await heard(page, 'solution')).toEqual([
      { index: 1, queens: [1, 3, 0, 2] },
      { index: 2, queens: [2, 0, 3, 1] },
    ]);
  });

  test('none bubbles', async ({ page, openFigure }) => {
    await openFigure('at="103"');
    const [fired, bubbled] = await page.evaluate(async () => {
      const bubbled = [];
      for (const type of ['statechange', 'solution', 'error'])
        addEventListener(type, () => bubbled.push(type));
      figure.step();
      figure.setAttribute('base', 2);
      await probe.frames();
      return [[...new Set(probe.events.map(({ type }) => type))].sort(), bubbled];
    });
    expect([fired, bubbled]).toEqual([['error', 'solution', 'statechange'], []]);
  });

  for (const [name, listener, step] of [
    ['pause', 'figure.pause()', 104],
    ['seek', 'figure.seek(250)', 251],
    ['change n', "figure.setAttribute('n', 5)", 0],
  ]) {
    test(`a solution listener may ${name}`, async ({ page, openFigure }) => {
      const figure = await openFigure('speed="100000"');
      await page.evaluate(`figure.addEventListener('solution', () => ${listener}); figure.play()`);
      await expectToRestAt(figure, step);
      expect(await heard(page, 'solution')).toHaveLength(1);
    });
  }
});
