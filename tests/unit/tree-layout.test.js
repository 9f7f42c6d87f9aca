import { beforeAll, expect, test } from 'vitest';
import { layOutTree } from '../../www/draw/tree-layout.ts';
import { treeScene } from '../../www/draw/tree-scene.ts';
import { STRATEGIES } from '../../www/engine/limits.ts';
import { plainPuzzle } from '../../www/engine/puzzle.ts';
import { loadEngine } from '../../www/engine/wasm.ts';
import { SearchTrace } from '../../www/strategies/search-trace.ts';

beforeAll(loadEngine);

/** The tree's canvas on the full page at 1280×720. */
const BOX = { x: 0, y: 0, width: 738, height: 212 };

function sceneOf(run, camera = { zoom: 1 }) {
  const layout = layOutTree(run.tree([]));
  return treeScene(layout, run.moment, BOX, 1, camera);
}

const isInView = ({ x, y }, radius) =>
  x > radius && x < BOX.width - radius && y > 0 && y < BOX.height;

test.each(STRATEGIES)('%s: nodes never overlap, and the present one is in view', (strategy) => {
  for (const n of [4, 7, 10]) {
    const run = new SearchTrace(plainPuzzle(n), strategy);
    for (let count = 0; count < 400 && run.step('square'); count++) {
      const { spots, radius, present } = sceneOf(run);
      const sorted = [...spots.values()].sort((a, b) => a.y - b.y || a.x - b.x);
      const gaps = sorted
        .slice(1)
        .map((spot, index) => Math.hypot(spot.x - sorted[index].x, spot.y - sorted[index].y));
      expect(Math.min(...gaps)).toBeGreaterThan(2 * radius);
      expect(isInView(spots.get(present), radius)).toBe(true);
    }
  }
});

test('all 61 nodes of N = 4 are in view at a legible size', async () => {
  const run = new SearchTrace(plainPuzzle(4), 'promising');
  await run.seek({ kind: 'end' });
  const { spots, radius } = sceneOf(run);
  expect([...spots.values()].filter((spot) => isInView(spot, radius))).toHaveLength(61);
  expect(radius).toBeGreaterThan(8);
});

test('fitting shows all of a large tree', async () => {
  const run = new SearchTrace(plainPuzzle(20), 'promising');
  await run.seek({ kind: 'solution', number: 1 });
  const inView = (scene) => [...scene.spots.values()].every((spot) => isInView(spot, 0));
  expect([inView(sceneOf(run)), inView(sceneOf(run, { zoom: 'fit' }))]).toEqual([false, true]);
});
