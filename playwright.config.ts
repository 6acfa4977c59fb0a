import { defineConfig } from '@playwright/test';

// One worker: the windows of two apps would fight over one screen's focus.
export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  workers: 1,
  timeout: 120_000,
  reporter: 'list',
});
