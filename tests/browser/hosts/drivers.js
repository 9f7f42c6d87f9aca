// Three browser engines behind one interface:
//   open(url), enterFrame(), run(fn, arg), click(x, y), press(key), resize(width, height),
//   screenshot(), takeFaults(), close(); and pdf(), except in WebKit
import { findOnPath } from '../../../scripts/lib/shell.mjs';
import { expect } from './posts.js';

/** For a page of Playwright or of Puppeteer, which agree on nearly all of this. */
export function drivePage(page) {
  const faults = [];
  page.on('pageerror', ({ message }) => {
    // Firefox lists what a policy blocked among the errors. That is for probe.js to note.
    if (!message.startsWith('Content-Security-Policy:')) faults.push(message);
  });
  let frame = page;
  return {
    async open(url) {
      frame = page;
      await page.goto(url);
    },
    async enterFrame() {
      await expect.poll(() => page.frames().length).toBe(2);
      [frame] = page.mainFrame().childFrames();
    },
    run: (fn, arg) => frame.evaluate(fn, arg),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    resize: (width, height) =>
      (page.setViewportSize ?? page.setViewport).call(page, { width, height }),
    screenshot: () => page.screenshot(),
    pdf: () => page.pdf({ format: 'A4' }),
    takeFaults: async () => faults.splice(0),
  };
}

const executablePath = findOnPath('firefox-esr', 'firefox');

export const firefox = {
  missing: !executablePath && 'firefox-esr or firefox is not on PATH',
  async launch() {
    const { launch } = await import('puppeteer-core');
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      defaultViewport: { width: 1280, height: 720 },
      // Puppeteer turns this off, which would hide faults on file://.
      extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true },
    });
    return { ...drivePage(await browser.newPage()), close: () => browser.close() };
  },
};
