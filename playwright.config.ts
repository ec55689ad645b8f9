import { defineConfig } from '@playwright/test';
import { chromiumWith } from './scripts/programs.mjs';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    // Animations are drawn without a graphics card, so only the tests that ask for them have them.
    reducedMotion: 'reduce',
    launchOptions: chromiumWith(),
  },
});
