import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from './scripts/lib/browsers.mjs';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.js',
  reporter: 'list',
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 1,
  use: {
    viewport: { width: 1280, height: 720 },
    locale: 'en-US',
    launchOptions: { executablePath: await findChromium(), args: CHROMIUM_ARGS },
  },
});
