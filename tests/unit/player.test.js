import { beforeAll, expect, test } from 'vitest';
import { parsePosition } from '../../www/engine/position.ts';
import { plainPuzzle } from '../../www/engine/puzzle.ts';
import { loadEngine } from '../../www/engine/wasm.ts';
import { withDefaults } from '../../www/options/read.ts';
import { stepOut, stepOver } from '../../www/playback/jumps.ts';
import { Player } from '../../www/playback/player.ts';
import { SearchTrace } from '../../www/strategies/search-trace.ts';

beforeAll(loadEngine);

function setUp(chosen) {
  const options = withDefaults(chosen, 'en');
  const run = new SearchTrace(plainPuzzle(options.n), options.strategy);
  const clock = { now: 0 };
  const player = new Player(() => clock.now);
  player.restart();
  const frame = (milliseconds = 20) => {
    clock.now += milliseconds;
    return player.tick(run, options, (goal) => run.step(options.unit, goal));
  };
  const playOut = () => {
    for (;;) {
      const halt = frame();
      if (halt) return halt;
    }
  };
  return { run, clock, frame, playOut };
}

test('the speed is in units per second', () => {
  const { run, frame } = setUp({ speed: 12.5 });
  for (let count = 0; count <= 100; count++) frame();
  expect(run.state.step).toBe(1 + 25);
});

test('a minute without frames causes no burst', () => {
  const { run, frame } = setUp({ speed: 4 });
  frame();
  frame(60_000);
  expect(run.state.step).toBe(1);
});

test('by default, N = 8 finds its first solution in about a minute', () => {
  const { clock, playOut } = setUp({ n: 8, until: parsePosition('solution:1') });
  expect(playOut()).toBe('goal');
  expect(Math.round(clock.now / 10_000)).toBe(6);
});

test.each([1000, Infinity])('at speed %d it stops exactly, whatever the unit', (speed) => {
  const exact = setUp({ speed, unit: 'queen', until: parsePosition(56) });
  expect([exact.playOut(), exact.run.state.step]).toEqual(['goal', 56]);
  const pausing = setUp({ speed, 'pause-on-solution': true });
  expect([pausing.playOut(), pausing.run.state.step]).toEqual(['solution', 104]);
  expect(setUp({ speed, until: parsePosition('solution:3') }).playOut()).toBe('missing');
});

test.each([
  ['over', stepOver, 'node:0', { type: 'backtrack', row: 0, col: 0 }],
  ['over', stepOver, 'node:0,1', { type: 'backtrack', row: 1, col: 2 }],
  ['over', stepOver, 'node:0,2,3', { type: 'backtrack', row: 1, col: 2 }],
  ['over', stepOver, 3, { type: 'prune', row: 1, col: 0 }],
  ['out', stepOut, 'node:0,3,0', { type: 'backtrack', row: 1, col: 3 }],
  ['out', stepOut, 1, { type: 'done' }],
])('step %s (case %#)', async (_, jump, from, event) => {
  const run = new SearchTrace(plainPuzzle(4), 'promising');
  await run.seek(parsePosition(from));
  await run.seek(jump(run.moment));
  expect(run.state.event).toMatchObject(event);
});
