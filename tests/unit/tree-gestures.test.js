import { expect, test, vi } from 'vitest';
import { TreeGestures } from '../../www/panels/tree-gestures.ts';

const canvas = {
  clientWidth: 100,
  style: {},
  getBoundingClientRect: () => ({ left: 0, top: 0, width: 100 }),
  setPointerCapture() {},
};

function gestures() {
  const handlers = { hover: () => '', click: vi.fn(() => true), drag: vi.fn(), leave: vi.fn() };
  const [down, move, up] = new TreeGestures(handlers).template().values;
  const event = (x, timeStamp) => ({
    target: canvas,
    button: 0,
    clientX: x,
    clientY: 0,
    timeStamp,
  });
  const press = (timeStamp, from, to = from) => {
    down(event(from, timeStamp));
    move(event(to, timeStamp));
    up(event(to, timeStamp));
  };
  return { ...handlers, press };
}

test('a double click counts once, because the first click moves the tree', () => {
  const { click, press } = gestures();
  for (const time of [1000, 1200, 2000]) press(time, time / 100);
  expect(click.mock.calls).toEqual([[{ x: 10, y: 0 }], [{ x: 20, y: 0 }]]);
});

test('a shaky press is a click, and a longer move is a drag', () => {
  const { click, drag, press } = gestures();
  press(1000, 10, 13);
  press(2000, 10, 40);
  expect(click.mock.calls).toEqual([[{ x: 13, y: 0 }]]);
  expect(drag.mock.calls).toEqual([[{ x: 30, y: 0 }]]);
});
