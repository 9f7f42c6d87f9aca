// The ways a figure gets loaded. Each case takes a driver and the blog, and runs in every engine.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countFramesAsked, expect, LONG_TEXT, PROBE, post, SCRIPT } from './posts.js';

export const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
const FIGURE = '<n-queens at="solution:1"></n-queens>';
const FALLBACK = '<n-queens><p id="fallback">A picture of the search</p></n-queens>';
const SANDBOX = 'sandbox="allow-scripts" width="1000" height="640"';

export const policy = (rules) => `<meta http-equiv="Content-Security-Policy" content="${rules}">`;

/** Runs in the page. It does not ask for `ready`: figures have to start by themselves. */
function describeFigures() {
  const hasPicture = (canvas) => {
    if (!canvas.width) return false;
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size > 3;
  };
  return [...document.querySelectorAll('n-queens')].map(({ state, shadowRoot: root }) => {
    if (!state) return null;
    const star = root.querySelector('.marks i');
    return {
      queens: state.queens,
      painted: [...root.querySelectorAll('canvas')].map(hasPicture),
      isStyled: getComputedStyle(root.querySelector('.card')).borderTopStyle === 'solid',
      // The one place where the figure sets a style from a template.
      isStarPlaced: Boolean(star?.style.left),
      alerts: root.querySelectorAll('[role=alert]').length,
    };
  });
}

/** Each figure shows N = 4's first solution, drawn and styled, and its Step button works. */
export async function expectWorking(driver, figures = 1) {
  const shown = {
    queens: [1, 3, 0, 2],
    painted: [true, true],
    isStyled: true,
    isStarPlaced: true,
    alerts: 0,
  };
  await expect.poll(() => driver.run(describeFigures)).toEqual(Array(figures).fill(shown));
  const step = await driver.run(() => {
    const figure = document.querySelector('n-queens');
    figure.shadowRoot.querySelector('button.step').click();
    return figure.state.step;
  });
  expect(step).toBe(105);
  expect(await driver.run(() => window.probe?.faults ?? [])).toEqual([]);
}

async function expectFallback(driver, cause) {
  const alert = () =>
    document.querySelector('n-queens').shadowRoot.querySelector('[role=alert]')?.textContent ?? '';
  await expect.poll(() => driver.run(alert)).toContain(cause);
  await expect
    .poll(() => driver.run(() => probe.heard('error')))
    .toEqual([{ option: null, message: await driver.run(alert) }]);
  const seen = await driver.run(async () => {
    const figure = document.querySelector('n-queens');
    return {
      showsFallback: document.getElementById('fallback').offsetHeight > 0,
      rejection: await figure.ready.catch(({ message }) => message),
      state: figure.state,
      faults: probe.faults.filter((fault) => fault !== 'Blocked by script-src'),
    };
  });
  expect(seen).toEqual({
    showsFallback: true,
    rejection: expect.stringContaining(cause),
    state: null,
    faults: [],
  });
}

/** A case that opens a post and expects working figures. */
const works = (body, options, figures) => async (driver, blog) => {
  await driver.open(blog.url + blog.write(post(body, options)));
  await expectWorking(driver, figures);
};

const builtPages = ['index.html', 'embed.html'].flatMap((file) => [
  [
    `${file} from file://`,
    async (driver, blog) => {
      await driver.open(`${blog.fileUrl}${file}?at=solution:1`);
      await expectWorking(driver);
    },
  ],
  [
    `${file} in a sandboxed frame`,
    async (driver, blog) => {
      const frame = `<iframe ${SANDBOX} src="${blog.otherUrl}${file}?at=solution:1"></iframe>`;
      await driver.open(blog.url + blog.write(post(frame, { script: '' })));
      await driver.enterFrame();
      await expectWorking(driver);
    },
  ],
  [
    `${file} under a strict policy`,
    async (driver, blog) => {
      // The favicon is a data: image.
      const head = policy(`${STRICT}; img-src data:; require-trusted-types-for 'script'`) + PROBE;
      const page = readFileSync(join(blog.folder, file), 'utf8').replace(
        '<title>',
        `${head}<title>`,
      );
      await driver.open(`${blog.url}${blog.write(page)}?at=solution:1`);
      await expectWorking(driver);
    },
  ],
]);

export const LOADING_CASES = Object.entries({
  ...Object.fromEntries(builtPages),

  async 'a post from file://'(driver, blog) {
    await driver.open(blog.fileUrl + blog.write(post(FIGURE)));
    await expectWorking(driver);
  },

  'a script from another origin without CORS': (driver, blog) =>
    works(FIGURE, { script: `<script src="${blog.otherUrl}nqueens.js"></script>` })(driver, blog),

  async 'a sandboxed srcdoc frame'(driver, blog) {
    const frame = `<iframe ${SANDBOX} srcdoc='${post(FIGURE)}'></iframe>`;
    await driver.open(blog.url + blog.write(post(frame, { script: '' })));
    await driver.enterFrame();
    await expectWorking(driver);
  },

  async 'a page in EUC-KR'(driver, blog) {
    // From a file, where no header overrules the page's charset.
    await driver.open(blog.fileUrl + blog.write(post(FIGURE, { lang: 'ko', charset: 'euc-kr' })));
    await expectWorking(driver);
    const [charset, label] = await driver.run(() => [
      document.characterSet,
      document.querySelector('n-queens').shadowRoot.querySelector('.transport .primary')
        .textContent,
    ]);
    expect([charset, label.trim()]).toEqual(['EUC-KR', '재생']);
  },

  'the snippet pasted twice': works((SCRIPT + FIGURE).repeat(2), { script: '' }, 2),
  'the script after the tags': works(FIGURE + SCRIPT, { script: '' }),
  'element.mjs as a module': works(FIGURE, {
    script: '<script type="module" src="element.mjs"></script>',
  }),
  'a strict policy': works(FIGURE, { head: policy(`${STRICT}; worker-src blob:`) }),
  'a strict policy without workers, and Trusted Types': works(FIGURE, {
    head: policy(`${STRICT}; require-trusted-types-for 'script'`),
  }),

  async 'a policy without wasm-unsafe-eval'(driver, blog) {
    const head = policy("default-src 'none'; script-src 'self'");
    await driver.open(blog.url + blog.write(post(FALLBACK, { head })));
    await expectFallback(driver, "needs 'wasm-unsafe-eval'");
  },

  async 'no WebAssembly'(driver, blog) {
    const head = '<script>delete window.WebAssembly</script>';
    await driver.open(blog.url + blog.write(post(FALLBACK, { head })));
    await expectFallback(driver, 'Lockdown Mode');
  },

  async '20 figures: one compile, own states, no work off screen'(driver, blog) {
    const figures = Array.from(
      { length: 20 },
      (_, at) => `<n-queens at="${at}" ${at ? 'autoplay' : ''}></n-queens>`,
    );
    await driver.open(
      blog.url + blog.write(post(figures[0] + LONG_TEXT + figures.slice(1).join(''))),
    );
    await driver.run(async () => {
      window.figures = [...document.querySelectorAll('n-queens')];
      await Promise.all(figures.map(({ ready }) => ready));
      await figures[0].seek(100);
    });
    await expect.poll(() => driver.run(countFramesAsked)).toBe(0);
    expect(
      await driver.run(() => [probe.compiles, figures.map(({ state }) => state.step)]),
    ).toEqual([1, figures.map((_, at) => at || 100)]);
  },

  async "1,000 mounts and unmounts leave the engine's memory as it was"(driver, blog) {
    await driver.open(blog.url + blog.write(post('')));
    const cycle = (times) =>
      driver.run(async (times) => {
        for (let time = 0; time < times; time++) {
          const figure = document.createElement('n-queens');
          // Most of the time goes to laying out panels, so only some figures have them all.
          figure.setAttribute('panels', time % 50 ? 'stats' : 'board tree code solutions controls');
          figure.setAttribute('at', 'solution:2');
          document.body.append(figure);
          await figure.ready;
          figure.remove();
        }
        return {
          compiles: probe.compiles,
          bytes: probe.memories[0].buffer.byteLength,
          faults: probe.faults,
        };
      }, times);
    const { bytes } = await cycle(60);
    expect(await cycle(1000)).toEqual({ compiles: 1, bytes, faults: [] });
  },
});
