// Each language, Stop and the sandbox's walls, in three engines.
import { createServer } from 'node:http';
import { bundle } from '../../scripts/lib/bundle.mjs';
import { drivePage, firefox } from './hosts/drivers.js';
import { expect, post, test } from './hosts/posts.js';
import { webkit } from './hosts/webkit.js';
import { runProgram, SLOW, sample } from './programs.js';

/** A server of the test's own, which notes whatever reaches it. */
async function listen() {
  const heard = [];
  const server = createServer((request, response) => {
    heard.push(request.url);
    const headers = { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' };
    response.writeHead(200, headers).end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}/`;
  return { url, heard, close: () => server.close().closeAllConnections() };
}

const reachingPython = (url) => `import pyodide_js
for attempt in [
    "import js; js.fetch('${url}')",
    "import js; js.indexedDB.databases()",
    "from pyodide.code import run_js; run_js('fetch(\\"${url}\\")')",
    "pyodide_js.runPython.constructor('return import(\\"${url}\\")')()",
    "import urllib.request; urllib.request.urlopen('${url}', timeout=1)",
]:
    try:
        exec(attempt)
        print("reached", attempt)
    except Exception:
        print(end="x")`;

/** A worker that has all of JavaScript, which is the most that a program could come by. */
const reachingWorker = (url) => `onmessage = async ({ ports: [port] }) => {
  const settled = (target, good) => new Promise((resolve, reject) => {
    target[good] = resolve;
    target.onerror = reject;
  });
  const attempts = {
    fetch: () => fetch('${url}fetch'),
    import: () => import('${url}import'),
    importScripts: () => importScripts('${url}importScripts'),
    request() {
      const request = new XMLHttpRequest();
      request.open('GET', '${url}request', false);
      request.send();
    },
    socket: () => settled(new WebSocket('${url.replace('http', 'ws')}socket'), 'onopen'),
    worker: () => new Worker(URL.createObjectURL(new Blob(['']))),
    eval: () => eval('1'),
    indexedDB: () => settled(indexedDB.open('test'), 'onsuccess'),
    caches: async () => (await caches.open('test')).put('${url}', new Response('kept')),
  };
  const worked = [];
  for (const [name, attempt] of Object.entries(attempts))
    try { await attempt(); worked.push(name); } catch {}
  port.postMessage({ json: JSON.stringify(worked) });
}`;

const chromium = {
  async launch(browser) {
    const page = await browser.newPage();
    return { ...drivePage(page), close: () => page.close() };
  },
};

const ENGINES = { Chromium: chromium, Firefox: firefox, WebKit: webkit };

for (const [engine, { missing, launch }] of Object.entries(ENGINES)) {
  test.describe(engine, () => {
    test.describe.configure({ timeout: 240_000 });
    let driver;
    let server;

    test.beforeAll(async ({ browser, blog }) => {
      if (missing && process.env.CI) throw new Error(`${engine} is required in CI: ${missing}.`);
      test.skip(Boolean(missing), missing);
      driver = await launch(browser);
      await driver.open(blog.url + blog.write(post('', { script: '' })));
    });
    test.afterAll(() => driver?.close());
    test.beforeEach(async () => {
      server = await listen();
    });
    test.afterEach(() => server?.close());

    // run.spec.js has Chromium's.
    const files = engine === 'Chromium' ? [] : ['c/test-on-entry.c', 'cpp/leetcode-masks.cpp'];
    for (const file of [...files, 'python/solution.py']) {
      test(`${file} runs`, async () => {
        const result = await runProgram(driver, sample(file), { n: 6 });
        expect(result).toMatchObject({ verdict: { kind: 'right' }, boards: { length: 152 } });
      });
    }

    test('Python reaches no server, and Stop ends its endless loop', async () => {
      expect((await runProgram(driver, reachingPython(server.url))).output).toBe('xxxxx');
      expect(server.heard).toEqual([]);
      const stopped = await runProgram(driver, 'while True: pass', { stopAt: 'run' });
      expect(stopped.rejected).toBe('AbortError');
      expect(await driver.run(() => document.querySelectorAll('iframe').length)).toBe(0);
    });

    test('even JavaScript in the sandbox reaches no server and no storage', async ({ blog }) => {
      const module = blog.write(await bundle('./run/sandbox/sandbox.ts', 'esm'), 'mjs');
      const script = reachingWorker(server.url);
      const worked = async () => {
        await expect.poll(() => driver.run(() => window.worked), SLOW).toBeTruthy();
        return driver.run(() => window.worked);
      };
      await driver.run(
        ([module, script]) => {
          import(new URL(module, location.href).href).then(async ({ Sandbox }) => {
            const sandbox = new Sandbox(new URL('run/sandbox.html', location.href), script);
            window.worked = await sandbox.call('run', null, { limitMs: 60_000 });
          });
        },
        [module, script],
      );
      expect(await worked()).toEqual([]);
      expect(server.heard).toEqual([]);

      // Outside the sandbox the same script does get through.
      await driver.run((script) => {
        window.worked = null;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => {
          window.worked = JSON.parse(data.json);
        };
        window.worker = new Worker(URL.createObjectURL(new Blob([script])));
        window.worker.postMessage(null, [port2]);
      }, script);
      expect(await worked()).toEqual(
        expect.arrayContaining(['fetch', 'eval', 'indexedDB', 'caches']),
      );
      expect(server.heard).toEqual(expect.arrayContaining(['/fetch', '/import', '/socket']));
    });
  });
}
