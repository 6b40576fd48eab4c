import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Generous, because a slow machine must not fail a test; speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    globalSetup: 'src/testing/global-setup.ts',
    env: { POE2_OFFLINE: '1' },
    projects: [
      { extends: true, test: { name: 'unit', include: ['{src,scripts}/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'component',
          include: ['src/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['src/testing/component-setup.ts'],
        },
      },
    ],
  },
});
