import { expect, test } from './harness.js';
import { fromMenu, openWatch } from './watch-page.js';

for (const [width, height] of [
  [1280, 720],
  [1024, 768],
]) {
  test(`a presentation at ${width}×${height} runs by clicker keys alone`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height });
    const watch = await openWatch(page, site, '?present&unit=square');
    await expect(page.getByRole('navigation')).toBeHidden();
    await expect(watch.figure.locator('[part]')).toHaveCount(3);
    for (let click = 0; click < 31; click++) await page.keyboard.press('PageDown');
    await watch.expectState({ step: 104 });
    await expect(watch.sentence).toContainText('solution 1');
    for (let click = 0; click < 3; click++) await page.keyboard.press('PageUp');
    await watch.expectState({ event: { type: 'prune', row: 3, col: 0 } });

    const fontSize = await watch.sentence.evaluate((text) =>
      Number.parseFloat(getComputedStyle(text).fontSize),
    );
    expect(fontSize).toBeGreaterThanOrEqual(21);
    expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(
      true,
    );
  });
}

test('the clicker works whatever has the focus', async ({ page, site }) => {
  const watch = await openWatch(page, site);
  const controls = ['Strategy', 'Board size N', 'Timeline', 'Go to step'];
  for (const [index, name] of controls.entries()) {
    await page.getByLabel(name, { exact: true }).focus();
    await page.keyboard.press('PageDown');
    await watch.expectState({ step: index + 1, strategy: 'promising' });
  }
});

test('? lists the keys, and offers panels and counting from 1', async ({ page, site }) => {
  const watch = await openWatch(page, site, '?at=1');
  await fromMenu(page, 'Present');
  await page.keyboard.press('?');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('PageDown');
  await dialog.getByLabel('Code').check();
  await dialog.getByLabel('Count rows and columns from 1').check();
  await page.keyboard.press('?');
  await expect(watch.sentence).toHaveText('Try the queen of row 1 on (1, 1).');
  await expect(watch.figure.locator('.formula')).toHaveText('col[1] = 1');
  await expect(page).toHaveURL(/panels=board\+tree\+code\+narration&code=pseudo&present&base=1$/);

  await page.keyboard.press('f');
  await expect(page.getByRole('navigation')).toBeVisible();
  await expect(watch.figure.locator('[part]')).toHaveCount(4);
  await watch.expectState({ step: 1 });
});

test('F5 does not reload a presentation, and B and . blank the screen', async ({ page, site }) => {
  const watch = await openWatch(page, site, '?present&at=5');
  const isTaken = (shiftKey) =>
    page.evaluate((shiftKey) => {
      const init = { key: 'F5', shiftKey, bubbles: true, cancelable: true };
      return !document.body.dispatchEvent(new KeyboardEvent('keydown', init));
    }, shiftKey);
  expect([await isTaken(false), await isTaken(true)]).toEqual([true, true]);
  for (const key of ['b', '.']) {
    await page.keyboard.press(key);
    await expect(page.locator('.blackout')).toBeVisible();
    await page.keyboard.press(key);
    await expect(page.locator('.blackout')).toBeHidden();
  }
  await watch.expectState({ step: 5 });
  await page.keyboard.press('f');
  expect(await isTaken(false)).toBe(false);
});
