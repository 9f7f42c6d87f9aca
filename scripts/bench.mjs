// Runs every bench/*.bench.mjs, or those named: `npm run bench -- count`.
import './build.mjs';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { ensureChromium, launchChromium } from './lib/browsers.mjs';
import { serve } from './lib/serve.mjs';
import { fail, root } from './lib/shell.mjs';

const SUFFIX = '.bench.mjs';
const all = readdirSync(join(root, 'bench'))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = chosen.find((name) => !all.includes(name));
if (unknown) fail(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}.`);

await ensureChromium();
const server = await serve(join(root, 'dist'));
const browser = await launchChromium();
console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0]?.model}`);

/** @type {import('../bench/bench.mjs').Report} */
function report(name, measured, target) {
  const verdict = target ? `${target.met ? 'ok    ' : 'MISSED'} ${target.text}` : '';
  console.log(`  ${name.padEnd(52)} ${measured.padEnd(26)} ${verdict}`);
  if (target && !target.met) process.exitCode = 1;
}

for (const name of chosen) {
  console.log(name);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const { measure } = await import(`../bench/${name}${SUFFIX}`);
  await measure({ page, site: server.url, report });
  await page.close();
}
await browser.close();
server.close();
