// The figure in other people's layouts and frames, in all three engines.
import { drivePage, firefox } from './hosts/drivers.js';
import { expect, post, test } from './hosts/posts.js';
import { webkit } from './hosts/webkit.js';

const FIGURE = '<n-queens at="56"></n-queens>';

const LAYOUTS = {
  flex: `<div style="display:flex"><article style="flex:1">${FIGURE}</article></div>`,
  grid: `<div style="display:grid;grid-template-columns:1fr"><div>${FIGURE}</div></div>`,
  table: `<table style="width:100%;border-spacing:0"><tr><td style="padding:0">${FIGURE}</table>`,
  centred: `<div style="display:flex;flex-direction:column;align-items:center">${FIGURE}</div>`,
};

async function fillsItsColumn(driver, blog) {
  for (const width of [340, 700]) {
    const boxes = Object.entries(LAYOUTS).map(
      ([name, layout]) => `<section id="${name}" style="width:${width}px">${layout}</section>`,
    );
    await driver.open(blog.url + blog.write(post(boxes.join(''))));
    const widths = () =>
      driver.run(() =>
        [...document.querySelectorAll('section')].map((box) => [
          box.id,
          box.querySelector('n-queens').offsetWidth,
        ]),
      );
    await expect.poll(widths).toEqual(Object.keys(LAYOUTS).map((name) => [name, width]));
  }
}

async function fitsItsFrame(driver, blog) {
  for (const [width, height] of [
    [740, 360],
    [560, 480],
    [360, 560],
    [1200, 420],
  ]) {
    const figure = `<n-queens at="56" style="width:${width}px;height:${height}px"></n-queens>`;
    await driver.open(blog.url + blog.write(post(figure)));
    const misfits = () =>
      driver.run(() => {
        const host = document.querySelector('n-queens');
        if (!host.state) return ['not ready'];
        const frame = host.getBoundingClientRect();
        const least = { '.board': 120, '.sentence': 40, '.transport': 30 };
        return Object.keys(least).filter((selector) => {
          const { bottom, height } = host.shadowRoot
            .querySelector(selector)
            .getBoundingClientRect();
          return bottom > frame.bottom + 1 || height < least[selector];
        });
      });
    await expect.poll(misfits, `${width} by ${height}`).toEqual([]);
  }
}

test('Chromium: a figure fills its column and fits its frame', async ({ page, blog }) => {
  await fillsItsColumn(drivePage(page), blog);
  await fitsItsFrame(drivePage(page), blog);
});

for (const [engine, { missing, launch }] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${engine}: a figure fills its column and fits its frame`, async ({ blog }) => {
    test.skip(Boolean(missing) && !process.env.CI, missing);
    const driver = await launch();
    try {
      await fillsItsColumn(driver, blog);
      await fitsItsFrame(driver, blog);
    } finally {
      await driver.close();
    }
  });
}
