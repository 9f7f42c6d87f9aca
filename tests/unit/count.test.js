import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as exported from '../../dist/count.mjs';

const { count } = exported;

const PUBLISHED = readFileSync(new URL('../fixtures/counts.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => /^\d/.test(line))
  .map((line) => line.split(' ').map(Number))
  .map(([, total, distinct]) => ({ total, distinct }));

/** Collects the worker threads that start from now on. */
function watchWorkers() {
  const started = [];
  const collect = (worker) => started.push(worker);
  process.on('worker', collect);
  onTestFinished(() => process.off('worker', collect));
  return started;
}

describe('answers', () => {
  test.each([0, 1, 3, undefined])('N = 0 to 14 with workers: %s', async (workers) => {
    for (let n = 0; n <= 14; n++) expect(await count(n, { workers })).toEqual(PUBLISHED[n]);
  });

  test('N = 16 uses worker threads by default, and progress rises to 1', async () => {
    const started = watchWorkers();
    const seen = [];
    expect(await count(16, { onProgress: (done) => seen.push(done) })).toEqual(PUBLISHED[16]);
    expect(started.length).toBeGreaterThan(0);
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
    expect(new Set(seen).size).toBeGreaterThan(20);
    expect([seen[0], seen.at(-1)]).toEqual([0, 1]);
  });

  test('counts that share a thread do not mix', async () => {
    const counts = [12, 13, 14].map((n) => count(n, { workers: 0 }));
    expect(await Promise.all(counts)).toEqual(PUBLISHED.slice(12, 15));
  });

  test.each([1, 2])('the total is right when %i of 2 workers die', async (deaths) => {
    const started = watchWorkers();
    const killed = [];
    const onProgress = (done) => {
      if (done > 0.2 && killed.length < deaths) killed.push(started[killed.length].terminate());
    };
    expect(await count(16, { workers: 2, onProgress })).toEqual(PUBLISHED[16]);
    expect(killed).toHaveLength(deaths);
  });
});

describe.each([0, 2])('stopping with workers: %i', (workers) => {
  test('an abort rejects with its reason, and progress falls silent', async () => {
    const controller = new AbortController();
    const reason = new Error('enough');
    const onProgress = vi.fn((done) => done > 0 && setTimeout(() => controller.abort(reason)));
    await expect(count(22, { workers, signal: controller.signal, onProgress })).rejects.toBe(
      reason,
    );
    onProgress.mockClear();
    expect(await count(14, { workers })).toEqual(PUBLISHED[14]);
    expect(onProgress).not.toHaveBeenCalled();
  });

  test('a signal that is already aborted starts nothing', async () => {
    const started = watchWorkers();
    await expect(count(22, { workers, signal: AbortSignal.abort('late') })).rejects.toBe('late');
    await setImmediate();
    expect(started).toEqual([]);
  });

  test('onProgress may abort, or throw, at any point', async () => {
    for (const at of [0, 0.5, 1]) {
      const controller = new AbortController();
      const abort = (done) => done >= at && controller.abort('stop');
      const options = { workers, signal: controller.signal, onProgress: abort };
      await expect(count(13, options)).rejects.toBe('stop');
      const fail = (done) => done >= at && expect.unreachable('from onProgress');
      await expect(count(13, { workers, onProgress: fail })).rejects.toThrow('from onProgress');
    }
  });

  test('Node exits by itself after a finished and a cancelled count', () => {
    const script = `
      import { count } from 'nqueens-visualizer/count';
      const signal = AbortSignal.timeout(200);
      await count(22, { workers: ${workers}, signal }).catch((error) => console.log(error.name));
      console.log(JSON.stringify(await count(12, { workers: ${workers} })));`;
    const args = ['--input-type=module', '-e', script];
    expect(execFileSync(process.execPath, args, { encoding: 'utf8', timeout: 60_000 })).toBe(
      'TimeoutError\n{"total":14200,"distinct":1787}\n',
    );
  });
});

describe('the interface', () => {
  test('count is the only export', () => {
    expect(Object.keys(exported)).toEqual(['count']);
  });

  test.each([
    ...[-1, 23, 8.5, '8', Number.NaN, undefined].map((n) => [n, {}, /^n must be .* 0 to 22/]),
    ...[-1, 1.5, 257, '2'].map((workers) => [8, { workers }, /^workers must be .* 0 to 256/]),
    [8, { signal: new AbortController() }, /^signal must be an AbortSignal/],
    [8, 4, /^options must be an object/],
    [8, { onProgress: true }, /^onProgress must be a function/],
  ])('count(%j, %j) rejects with a RangeError', async (n, options, message) => {
    await expect(count(n, options)).rejects.toThrow(RangeError);
    await expect(count(n, options)).rejects.toThrow(message);
  });
});
