import { defineConfig } from '@playwright/test';

// One worker, unless `npm test` can give each a virtual screen of its own.
export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  workers: 1,
  timeout: 120_000,
  reporter: 'list',
});
