import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{app,bench,scripts,server,shared}/**/*.test.ts'],
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
