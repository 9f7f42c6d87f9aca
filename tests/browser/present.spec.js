import { expect, test } from './harness.js';
import { openWatch } from './watch-page.js';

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
  await watch.button('Present').click();
  await page.keyboard.press('?');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('PageDown');
  await dialog.getByLabel('Code').check();
  await dialog.getByLabel('Count rows and columns from 1').check();
  await page.keyboard.press('?');
  await expect(watch.sentence).toHaveText('Try the queen of row 1 on (1, 1).');
  await expect(watch.figure.locator('.formula')).toHaveText('col[0] = 0');
  await expect(page).toHaveURL(/panels=board\+tree\+code\+narration&present&base=1$/);

  await page.keyboard.press('f');
  await expect(page.getByRole('navigation')).toBeVisible();
  await expect(watch.figure.locator('[part]')).toHaveCount(8);
  await watch.expectState({ step: 1 });
});

test('predict stops before each verdict and asks', async ({ page, site }) => {
  const watch = await openWatch(page, site, '?predict&unit=queen&speed=max');
  const bar = page.locator('.predict');
  await watch.button('Play').click();
  await expect(bar).toContainText('What happens to (0, 0)?');
  await watch.button('Place').click();
  await expect(bar).toContainText('What happens to (1, 0)?');
  await watch.expectState({ step: 3 });
  await watch.button('Place').click();
  await expect(bar).toContainText('Not this time.');
  await expect(bar).toContainText('1 of 2 right');
  await expect(watch.sentence).toContainText('is attacked from row 0');
  await watch.button('Go on').click();
  await expect(bar).toContainText('What happens to (1, 1)?');
});

test('a first visit points to Learn', async ({ page, site }) => {
  await openWatch(page, site);
  await page.getByRole('link', { name: 'Take the ten-minute lesson' }).click();
  await expect(page.getByRole('link', { name: 'Learn', exact: true })).toHaveAttribute(
    'aria-current',
    'page',
  );
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Watch', exact: true })).toHaveAttribute(
    'aria-current',
    'page',
  );
});
