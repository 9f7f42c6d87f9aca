// Running programs through dist/run/index.mjs, in any engine's driver.
import { readFileSync } from 'node:fs';
import { expect } from './harness.js';

export const sample = (path) =>
  readFileSync(new URL(`../programs/${path}`, import.meta.url), 'utf8');

export const SLOW = { timeout: 120_000, intervals: [50] };

/** The result, or `{ rejected }`. The recording's events are left out unless `events` is set. */
export async function runProgram(driver, source, options = {}) {
  await driver.run(
    ([source, { events, stopAt, ...options }]) => {
      window.outcome = null;
      const stop = new AbortController();
      const onProgress = ({ phase }) => phase === stopAt && setTimeout(() => stop.abort());
      import(new URL('run/index.mjs', location.href).href)
        .then((run) => run.runProgram(source, { ...options, onProgress, signal: stop.signal }))
        .then((result) => {
          if (result.recording && !events) result.recording.events = [];
          return result;
        })
        .catch((error) => ({ rejected: error.problem ?? error.name, message: error.message }))
        .then((outcome) => {
          window.outcome = JSON.stringify(outcome);
        });
    },
    [source, options],
  );
  await expect.poll(() => driver.run(() => window.outcome !== null), SLOW).toBe(true);
  return JSON.parse(await driver.run(() => window.outcome));
}
