import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Store } from '../../electron/store/store.ts';
import { Workspace } from '../../electron/workspace.ts';

export function freshHome() {
  const home = mkdtempSync(join(tmpdir(), 'vector-floor-test-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
  return home;
}

export const databaseIn = (home) => join(home, 'vector-floor.db');

export function workspaceIn(home, migrations = undefined) {
  const store = new Store(home, migrations);
  onTestFinished(() => store.close());
  return new Workspace(store, { version: '0', home, mac: false });
}
