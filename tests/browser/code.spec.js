// The view "Your code".
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { serve } from '../../scripts/lib/serve.mjs';
import { root } from '../../scripts/lib/shell.mjs';
import { button, editor, expectVerdict, openCode, paste, pressRun, verdict } from './code-page.js';
import { expect, expectAccessible, test } from './harness.js';
import { SLOW, sample } from './programs.js';

test.describe.configure({ timeout: 240_000 });
test.use({ actionTimeout: 20_000 });

const example = (page, name) => page.getByRole('button', { name }).click();
const figure = (page) => page.locator('.result > n-queens');
const figureState = (page) => figure(page).evaluate(({ state }) => state);
const alert = (page) => page.getByRole('alert');

test('a wrong program opens at its first wrong move, and can be shared', async ({
  page,
  site,
  browser,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openCode(page, site);
  await example(page, 'Find the mistake');
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('# </script><img src=x onerror="document.title=1">');
  await expectAccessible(page);
  await expect(page.getByText('The first run of Python downloads about 6 MB.')).toBeVisible();
  expect(fetched.filter((url) => url.includes('/run/'))).toEqual([]);

  await pressRun(page);
  await expectVerdict(page, 'At N = 2, line 16 puts a queen on (1, 0), which the queen on (0, 1)');
  await expect(verdict(page)).toContainText('It is right for N = 1.');
  await expect.poll(async () => (await figureState(page))?.queens).toEqual([1, 0]);
  expect(fetched.filter((url) => url.includes('llvm'))).toEqual([]);
  await expectAccessible(page);

  const output = figure(page).locator('.output');
  await expect(output).toBeHidden();
  await expect(button(page, 'Back to the mistake')).toBeHidden();
  await figure(page).evaluate((element) => element.seek('end'));
  await expect(output).toBeVisible();
  await button(page, 'Back to the mistake').click();
  await expect.poll(async () => (await figureState(page)).queens).toEqual([1, 0]);
  await page.getByLabel('Size to watch').selectOption('1');
  await expect.poll(async () => (await figureState(page))?.n).toBe(1);
  await button(page, 'Back to the mistake').click();
  await expect.poll(async () => (await figureState(page))?.queens).toEqual([1, 0]);

  await page.locator('.settings summary').click();
  await page.getByLabel('My program goes column by column').check();
  await expectVerdict(page, 'puts a queen on (0, 1), which the queen on (1, 0)');
  await page.keyboard.press('Escape');

  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: /^Link/ }).inputValue();
  await button(page, 'Close').click();
  await button(page, 'Edit').click();
  await expect(page.locator('.cm-line.marked')).toContainText('count += solve(row + 1)');
  await page.keyboard.type(' ');
  await expect(page.locator('.cm-line.marked, .verdict')).toHaveCount(0);

  const reader = await browser.newPage();
  reader.on('request', (request) => fetched.push(`reader ${request.url()}`));
  await reader.goto(link);
  await expect(editor(reader)).toContainText('</script><img src=x');
  await expect(reader.getByText('Nothing runs until you press Run.')).toBeVisible();
  expect(fetched.filter((url) => /^reader .*\/run\//.test(url))).toEqual([]);
  await reader.close();
});

test('each way to fail says where, and Stop loses nothing', async ({ page, site }) => {
  await openCode(page, site);
  await paste(page, 'x = 1\nif x\n  pass');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expectVerdict(page, 'does not compile on line 2');
  await expect(page.locator('.cm-line.marked')).toHaveText('if x');

  await paste(page, sample('python/first-and-exit.py'));
  await pressRun(page);
  await expectVerdict(page, 'sets its own N');
  await button(page, 'Edit').click();

  // Right up to 12, and too slow to be run to its end there.
  const slow = sample('python/solution.py').replace(
    '    return count(0, n)',
    '    while 6 < n < 13: pass\n    return count(0, n)',
  );
  await paste(page, slow);
  await pressRun(page);
  await expectVerdict(page, 'At N = 13, index 12 on line 9 is out of range for at');
  await expect(verdict(page)).toContainText('Too slow to check at N = 7–12.');
  await button(page, 'Edit').click();

  await paste(page, 'while True: pass');
  await pressRun(page);
  await expect(page.locator('.activity')).toContainText(/N = 1… \d+ s\s+If it never ends/, SLOW);
  await button(page, 'Stop').click();
  await expect(button(page, 'Run Python')).toBeVisible();
  await expect(editor(page)).toHaveText('while True: pass');
});

test('C is taken to a judge’s sizes, and timed beside our listings', async ({ page, site }) => {
  await openCode(page, site);
  await example(page, 'Right, until it is not');
  await pressRun(page);
  await expectVerdict(page, 'At N = 13, index 12 on line 14 is out of range for col, which has 12');
  await expect(verdict(page)).toContainText('It is right for N = 1–12.');
  await page.getByLabel('Size to watch').selectOption('6');
  await expect.poll(async () => (await figureState(page))?.n, SLOW).toBe(6);

  // Where the figure has no room for its unit, the menu has it.
  await page.setViewportSize({ width: 360, height: 740 });
  await page.locator('.settings summary').click();
  await expect(page.locator('.settings select').first()).toHaveValue('square');
  await page.keyboard.press('Escape');

  // Run, with the text unchanged, leads back to the same run.
  await button(page, 'Edit').click();
  await pressRun(page);
  await expect(page.getByLabel('Size to watch')).toHaveValue('6');

  await button(page, 'Edit').click();
  const source = readFileSync(`${root}www/page/code/examples/overflow.c`, 'utf8');
  await paste(page, source.replace('  solve(0);', '  if (n > 10) return 0;\n  solve(0);'));
  await pressRun(page);
  await button(page, 'Why is mine slow?').click(SLOW);
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('N = 10, in C');
  await expect(dialog.getByRole('listitem')).toHaveText([/sec/, /sec/, /sec/], SLOW);
  await expect(dialog).toContainText('Estimate for yours at N = 14');
  await expectAccessible(page);
  await dialog.getByRole('link').last().click();
  await expect(page).toHaveURL(/strategy=bitmask/);
});

test('where two variables could be the column, the reader picks', async ({ page, site }) => {
  await openCode(page, site);
  await paste(
    page,
    `def fill(sums, diffs, taken):
    if len(taken) == 6:
        return 1
    total = 0
    for c in range(6):
        m = 5 - c
        if m not in taken and len(taken) + m not in sums and len(taken) - m not in diffs:
            total += fill(sums | {len(taken) + m}, diffs | {len(taken) - m}, taken | {m})
    return total
print(fill(set(), set(), set()))`,
  );
  await pressRun(page);
  const field = page.getByRole('combobox', { name: 'Which variable' });
  await expectVerdict(page, 'the answer is right');
  const firstMove = () => figure(page).evaluate(({ recording }) => recording.moves?.[0][2]);
  expect(await firstMove()).toBeUndefined();
  for (const [label, col] of Object.entries({ 'c, in fill': 0, 'm, in fill': 5 })) {
    await field.selectOption({ label });
    await expect.poll(firstMove).toBe(col);
  }
});

test('on a phone the placeholder is whole', async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openCode(page, site);
  const { x, width } = await page.locator('.cm-placeholder').boundingBox();
  expect(x + width).toBeLessThan(360);
});

test('the draft outlasts a reload, an example and a damaged link', async ({ page, site }) => {
  await openCode(page, site);
  await paste(page, 'mine = 1');
  await page.reload();
  await expect(editor(page)).toHaveText('mine = 1');
  await expect(page.getByText('A LeetCode class')).toBeHidden();
  await page.getByText('Start from an example').click();
  await example(page, 'A LeetCode class');
  await expect(button(page, 'Run C++')).toBeVisible();
  await button(page, 'Back to my program').click();
  await expect(editor(page)).toHaveText('mine = 1');
  for (const [fragment, message] of [
    ['#code=1.eJwr', 'damaged or cut short'],
    ['#code=2.eJwr', 'newer version'],
  ]) {
    await openCode(page, site, fragment);
    await expect(alert(page)).toContainText(message);
    await expect(editor(page)).toHaveText('mine = 1');
  }
});

test('a dropped file is decoded, and what cannot run says why', async ({ page, site }) => {
  await openCode(page, site);
  const drop = async (target, bytes) => {
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'main.py'));
      return transfer;
    }, bytes);
    await target.dispatchEvent('drop', { dataTransfer });
  };
  await pressRun(page);
  await expect(alert(page)).toContainText('Paste a program first');
  await drop(editor(page), [0x23, 0xb0, 0xa1]);
  await expect(editor(page)).toHaveText('#가');
  await drop(page.locator('.intro'), Array(65_537).fill(0x20));
  await expect(alert(page)).toContainText('up to 64 KB');
  await drop(page.locator('.intro'), [0x7f, 0, 0]);
  await expect(alert(page)).toContainText('not the text of a program');
  await expect(editor(page)).toHaveText('#가');

  await paste(page, 'class Main { public static void main(String[] args) { } }');
  await expect(alert(page)).toContainText('This looks like Java');
  await expect(alert(page).getByRole('link')).toHaveAttribute('href', /\?check/);
});

test('a runtime that cannot load names the cause, and a retry works', async ({ page }) => {
  const tryExample = async () => {
    await example(page, 'Find the mistake');
    await pressRun(page);
  };
  await openCode(page, pathToFileURL(`${root}dist/`).href);
  await tryExample();
  await expect(alert(page)).toContainText('opened as a file');

  const strict = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
  const headers = { 'content-security-policy': strict };
  const { url: site, close } = await serve(`${root}dist`, 0, headers);
  page.on('close', close);
  await openCode(page, site);
  await tryExample();
  await expect(alert(page)).toContainText('Content Security Policy');
  await expect(page.locator('.cm-gutters')).toHaveCSS('position', 'sticky');

  // The least that the manual asks for.
  headers['content-security-policy'] = `${strict}; connect-src 'self'; frame-src 'self'`;
  await openCode(page, site);
  const faults = [
    ['its run/ folder is missing', /manifest/, (route) => route.fulfill({ status: 404 })],
    ['broke off', /stdlib/, (route) => route.abort()],
    [
      'arrived damaged',
      /stdlib/,
      async (route) => route.fulfill({ body: (await (await route.fetch()).body()).fill(0, 99) }),
    ],
  ];
  for (const [message, url, fault] of faults) {
    await page.route(url, fault);
    await tryExample();
    await expect(alert(page)).toContainText(message, SLOW);
    await page.unroute(url);
  }
  await button(page, 'Try again').click();
  await expectVerdict(page, 'At N = 2');

  // Once loaded, the files come from the cache.
  await page.route(/\.bin$/, (route) => route.abort());
  await openCode(page, site);
  await tryExample();
  await expectVerdict(page, 'At N = 2');
});
