import { defineConfig } from '@playwright/test';
import type { WorkerFixtures } from './e2e/support/test';
import { findChromium, QUIET_FLAGS } from './scripts/lib/chromium.js';

export default defineConfig<object, WorkerFixtures>({
  testDir: 'e2e',
  globalSetup: './e2e/support/global-setup.ts',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, because a slow machine must not fail a test; speed is measured by the benchmarks.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: QUIET_FLAGS },
  },
  projects: [
    { name: 'practice', testMatch: '*.spec.ts', testIgnore: '**/e2e/real/*', use: { world: 'practice' } },
    { name: 'real', testMatch: '**/e2e/real/*.spec.ts', use: { world: 'real' } },
  ],
});
