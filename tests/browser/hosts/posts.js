// Pages of other people's sites with figures in them, written to a folder beside a copy of dist/.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '../../../scripts/lib/serve.mjs';
import { root } from '../../../scripts/lib/shell.mjs';
import { test as base, expect } from '../harness.js';

export { expect };

export const SCRIPT = '<script src="nqueens.js"></script>';
export const PROBE = '<script src="probe.js"></script>';
/** Pushes what follows far below the first screen. */
export const LONG_TEXT = '<div style="height: 3000px"></div>';

/** `head` comes after the probe and before the figure's script. */
export function post(body, { head = '', script = SCRIPT, lang = 'en', charset = 'utf-8' } = {}) {
  return `<!doctype html><html ${lang ? `lang="${lang}"` : ''}><meta charset="${charset}">
    <meta name="viewport" content="width=device-width"><title>Post</title>
    ${PROBE}${head}${script}<body>${body}`;
}

export const test = base.extend({
  /** The folder is served twice: `url` and `otherUrl` are different origins, without CORS. */
  blog: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads fixture names from this pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'nqueens-blog-'));
      cpSync(join(root, 'dist'), folder, { recursive: true });
      cpSync(join(root, 'tests/browser/hosts/probe.js'), join(folder, 'probe.js'));
      const servers = [await serve(folder), await serve(folder)];
      let written = 0;
      await use({
        folder,
        url: servers[0].url,
        otherUrl: servers[1].url,
        fileUrl: `${pathToFileURL(folder)}/`,
        /** Returns the new file's name. */
        write(content, extension = 'html') {
          const name = `post-${++written}.${extension}`;
          writeFileSync(join(folder, name), content);
          return name;
        },
      });
      for (const server of servers) server.close();
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],

  /** Opens a post, and returns its first figure. In the page, that is the global `figure`. */
  openPost: ({ page, blog }, use) =>
    use(async (body, options) => {
      await page.goto(blog.url + blog.write(post(body, options)));
      await page.evaluate(() => {
        window.figure = document.querySelector('n-queens');
      });
      return page.locator('n-queens').first();
    }),

  /** Opens a post with one figure that has these attributes, and waits until it is ready. */
  openFigure: ({ page, openPost }, use) =>
    use(async (attributes = '', options) => {
      const figure = await openPost(
        `<main><h1>Post</h1><n-queens ${attributes}></n-queens></main>`,
        options,
      );
      await page.evaluate(() => figure.ready);
      return figure;
    }),
});

export const stepOf = (figure) => figure.evaluate(({ state }) => state?.step);
export const isPlaying = (figure) => figure.evaluate(({ playing }) => playing);
export const heard = (page, type) => page.evaluate((type) => probe.heard(type), type);

export function setOptions(figure, options) {
  return figure.evaluate((element, options) => {
    for (const [name, value] of Object.entries(options)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
    return element.ready;
  }, options);
}

export async function expectToRestAt(figure, step) {
  const place = () => figure.evaluate(({ state, playing }) => ({ step: state?.step, playing }));
  await expect.poll(place).toEqual({ step, playing: false });
}

/** Runs in the page: how often a frame is asked for during the next 20. */
export async function countFramesAsked() {
  const before = probe.framesAsked;
  await probe.frames(20);
  return probe.framesAsked - before;
}

/** Waits until nothing asks for a frame. */
export async function expectIdle(page) {
  await expect.poll(() => page.evaluate(countFramesAsked)).toBe(0);
}
