// A finger, which Playwright itself can only tap with.

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Drags a finger in ten moves. */
export async function swipe(page, [x, y], [right, down]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  for (let move = 1; move <= 10; move++)
    await touch('touchMove', { x: x + (right * move) / 10, y: y + (down * move) / 10 });
  await touch('touchEnd');
}
