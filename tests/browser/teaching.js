// What the tests of Learn and Practice share.
import { expect, expectAccessible } from './harness.js';

/** A square of the board, by the numbers that it shows. */
export const square = (page, row, col) =>
  page.getByRole('grid').getByRole('button', { name: `(${row}, ${col})` });

export async function expectAccessibleInBothThemes(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    for (const figure of await page.locator('n-queens .figure').all())
      await expect(figure).toHaveAttribute('data-theme', colorScheme);
    await expectAccessible(page);
  }
}

export async function expectFits(page, { mayScrollDown = false } = {}) {
  const overflow = () =>
    page.locator('html').evaluate((html) => ({
      across: html.scrollWidth - html.clientWidth,
      down: html.scrollHeight - html.clientHeight,
    }));
  await expect
    .poll(overflow, page.url())
    .toMatchObject({ across: 0, ...(!mayScrollDown && { down: 0 }) });
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Opens Practice's set-up dialog. */
export async function openSetup(page) {
  await page.locator('.change').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toBeVisible();
  return dialog;
}
