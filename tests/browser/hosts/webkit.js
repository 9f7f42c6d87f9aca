// WebKitGTK through plain WebDriver calls, with the interface of drivers.js.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { findOnPath } from '../../../scripts/lib/shell.mjs';
import { expect } from './posts.js';

const KEYS = { ArrowLeft: '\ue012', ArrowRight: '\ue014', End: '\ue010' };

function findMiniBrowser() {
  const libraries = existsSync('/usr/lib') ? readdirSync('/usr/lib') : [];
  return ['/usr/libexec', '/usr/lib', ...libraries.map((name) => `/usr/lib/${name}`)]
    .map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find((path) => existsSync(path));
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebDriver has no event for page errors. Test posts note theirs from the start, in probe.js. */
function noteFaults() {
  if (window.noted) return;
  window.noted = [];
  addEventListener('error', (event) => noted.push(event.message));
  addEventListener('unhandledrejection', (event) => noted.push(String(event.reason)));
}

async function startSession(binary) {
  const port = await freePort();
  // A process group of its own, so that the display and the browser end with it.
  const server = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1600x1200x24', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    { detached: true, stdio: 'ignore' },
  );
  const stop = () => process.kill(-server.pid);
  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => request('GET', '/status')).toPass({ timeout: 30_000 });
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
    const { sessionId } = await request('POST', '/session', { capabilities: { alwaysMatch } });
    return {
      send: (path, body) => request(body ? 'POST' : 'GET', `/session/${sessionId}/${path}`, body),
      close: () => request('DELETE', `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

const binary = findMiniBrowser();
const isInstalled = binary && findOnPath('WebKitWebDriver') && findOnPath('xvfb-run');

export const webkit = {
  missing: !isInstalled && "it needs Debian's webkit2gtk-driver, xvfb and xauth",
  async launch() {
    const { send, close } = await startSession(binary);
    const run = (fn, arg) =>
      send('execute/sync', {
        script: `return (${fn})(...arguments)`,
        args: arg === undefined ? [] : [arg],
      });
    const act = (type, actions) => send('actions', { actions: [{ id: type, type, actions }] });
    const resize = async (width, height) => {
      const [wide, high] = await run(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await send('window/rect', { width: width + wide, height: height + high });
    };
    await send('timeouts', { script: 80_000 });
    await resize(1280, 720);
    return {
      run,
      resize,
      close,
      async open(url) {
        await send('url', { url });
        await run(noteFaults);
      },
      async enterFrame() {
        await send('frame', { id: 0 });
        await run(noteFaults);
      },
      click: (x, y) =>
        act('pointer', [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
      press: (key) =>
        act(
          'key',
          ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
        ),
      screenshot: async () => Buffer.from(await send('screenshot'), 'base64'),
      takeFaults: () => run(() => window.noted?.splice(0) ?? []),
    };
  },
};
