import { expect, test } from './harness.js';
import { expectAccessibleInBothThemes, expectFits, reloadOnceSaved, square } from './teaching.js';

const outcome = (page) => page.locator('.quiz [role=status]');
const question = (page) => page.locator('.question');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const picture = (page) =>
  page.locator('.play-board canvas').evaluate((canvas) => canvas.toDataURL());

/** N = 4 to its first solution. P places, a digit prunes by that row's queen, a pair resumes. */
const ANSWERS = 'P 0 0 P 0 1 1 1 1,3 P 0 P 0 2 2 1 2,2 0 1 0,1 P 0 0 0 P P 2 2 P'.split(' ');

test('a whole run by pointer, with right and wrong answers', async ({ page, site }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${site}?view=practice`);
  const expectWrong = async (control, reason) => {
    const before = await picture(page);
    await control.click();
    await expect(outcome(page)).toContainText(reason);
    expect(await picture(page)).not.toBe(before);
    await expectAccessibleInBothThemes(page);
  };
  const detours = {
    0: () => expectAccessibleInBothThemes(page),
    2: () => expectWrong(button(page, 'Place'), 'Not quite. The queen in row 0 attacks (1, 1)'),
    3: () => expectWrong(button(page, 'Prune'), 'so it is promising'),
    5: async () => {
      await button(page, 'Prune').click();
      await expect(question(page)).toHaveText('Which queen attacks (2, 1)?');
      await expectWrong(button(page, 'row 0'), 'is 2 rows and 1 column away');
      await square(page, 1, 2).click();
      return 'answered';
    },
    8: () => expectWrong(square(page, 0, 1), 'Row 1 still has a column to try'),
    11: () => expectWrong(button(page, 'Hint'), 'Hint: Follow the column'),
  };
  for (const [index, answer] of ANSWERS.entries()) {
    await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', String(index));
    if (await detours[index]?.()) continue;
    if (answer === 'P') await button(page, 'Place').click();
    else if (answer.includes(',')) await square(page, ...answer.split(',')).click();
    else for (const name of ['Prune', `row ${answer}`]) await button(page, name).click();
  }
  await expect(page.locator('h2')).toHaveText('Score: 24 of 29');
  await expect(page.locator('.score dd')).toHaveText(['24', '1', '4']);
  await expect.poll(() => page.locator('n-queens').evaluate(({ state }) => state?.step)).toBe(104);
  await expectFits(page);
  await expectAccessibleInBothThemes(page);
  await button(page, 'Try again').click();
  await expect(page.locator('.progress')).toHaveText('0 / 29');
});

test('a run by keyboard alone, where the focus follows the question', async ({ page, site }) => {
  await page.goto(`${site}?view=practice&n=2`);
  await expect(page.getByRole('note')).toContainText('N = 2 has no solution');
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await type('p', 'x');
  await expect(button(page, 'row 0')).toBeFocused();
  await type('Enter');
  await expect(button(page, 'Place')).toBeFocused();
  await type('Enter');
  await expect(outcome(page)).toContainText('Not quite');
  await type('Tab', 'Space', '0');
  await expect(square(page, 1, 1)).toBeFocused();
  await type('e');
  await expect(outcome(page)).toContainText('Row 0 still has a column');
  await type('ArrowUp', 'Enter');
  await expect(button(page, 'Place')).toBeFocused();
  await type('p', 'h', 'x', '0', 'x', '0', 'e');
  await expect(page.getByRole('heading', { name: 'Score: 5 of 8' })).toBeFocused();
  await type('Tab', 'Enter');
  await expect(button(page, 'Place')).toBeFocused();
});

test('shortcuts work with Hangul input on, and leave other keys alone', async ({ page, site }) => {
  await page.goto(`${site}?view=practice&base=1`);
  await expect(question(page)).toContainText('(1, 1)');
  const key = (init, target = 'body') => page.dispatchEvent(target, 'keydown', init);
  await key({ key: 'p', code: 'KeyP', ctrlKey: true });
  await key({ key: 'p', code: 'KeyP', repeat: true });
  await key({ key: 'p', code: 'KeyP' }, '[name=at]');
  await key({ key: 'ㅔ', code: 'KeyP' });
  await key({ key: 'ㅌ', code: 'KeyX' });
  await key({ key: '1', code: 'Digit1' });
  await expect(question(page)).toContainText('(2, 2)');
  await expect(page.locator('.progress .solution')).toHaveCount(2);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, locale: 'ko-KR' });

  test('a whole run in Korean, without scrolling', async ({ page, site }) => {
    await page.goto(`${site}?view=practice`);
    await button(page, '가지치기').tap();
    await expect(outcome(page)).toContainText('다시 생각해 보세요');
    await expectAccessibleInBothThemes(page);
    for (const [index, answer] of ANSWERS.entries()) {
      await expect(page.locator('.progress')).toHaveText(`${index} / 29`);
      await expect(outcome(page)).toBeInViewport({ ratio: 1 });
      if (answer === 'P') await button(page, '놓기').tap();
      else if (answer.includes(',')) await square(page, ...answer.split(',')).tap();
      else for (const name of ['가지치기', `${answer}행`]) await button(page, name).tap();
    }
    await expect(page.locator('h2')).toHaveText('29문제 중 28문제 정답');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await expectFits(page, { mayScrollDown: true });
  });
});

test('the class link sets the same exercise, without the progress', async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${site}?view=practice&base=1`);
  await button(page, 'Larger board').click();
  await expect(page.getByLabel('Board size N')).toHaveValue('5');
  await page.getByLabel('From', { exact: true }).fill('node:0,2');
  await page.getByLabel('Until').fill('node:0,2,4');
  await page.keyboard.press('Enter');
  await expect(page.locator('.progress')).toHaveText('0 / 5');
  await square(page, 1, 1).click();
  await expect(page.locator('.progress')).toHaveText('1 / 5');
  await button(page, 'Copy class link').click();
  await expect(page.getByText('Copied')).toBeAttached();
  const address = await page.evaluate(() => navigator.clipboard.readText());
  expect(address).toBe(`${site}?view=practice&n=5&at=node:0,2&until=node:0,2,4&base=1`);
  const student = await context.newPage();
  await student.goto(address);
  await expect(student.locator('.progress')).toHaveText('0 / 5');
  await expect(question(student)).toContainText('(3, 1)');
});

test('where copying is blocked, the link is selected', async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('blocked'));
  });
  await page.goto(`${site}?view=practice`);
  await button(page, 'Copy class link').click();
  await expect(page.getByText('Copying is blocked')).toBeVisible();
  expect(await page.evaluate(() => getSelection().toString())).toBe(`${site}?view=practice&n=4`);
});

test('a reload, another tab or a bad field loses no progress', async ({ page, site }) => {
  await page.goto(`${site}?view=practice`);
  for (const name of ['Prune', 'Place', 'Prune']) await button(page, name).click();
  await reloadOnceSaved(page, '"hasPruned":true');
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('link', { name: 'Practice' }).click();
  for (const [field, text, message] of [
    ['Board size N', '9', 'n must be a whole number from 1 to 8'],
    ['Until', '<i>x</i>', 'not "<i>x</i>"'],
    ['Until', 'start', 'This range has no question'],
  ]) {
    await page.getByLabel(field).fill(text);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await expect(question(page)).toHaveText('Which queen attacks (1, 0)?');
  await expect(page.locator('.progress .pruned')).toHaveCount(1);
});

test('a link beyond the limits says so, and still sets an exercise', async ({ page, site }) => {
  await page.goto(`${site}?view=practice&n=8&until=solution:93`);
  await expect(page.getByRole('alert')).toContainText(/^until must be .* to solution:92/);
  await expect(page.getByRole('note')).toContainText('stops after 200 questions');
  await expect(page.locator('.progress')).toHaveText('0 / 200');
  await expectAccessibleInBothThemes(page);
});
