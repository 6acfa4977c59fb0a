// Chromium keeps no compiled code for file addresses, so the pages have a scheme of their own.
import { app, protocol } from 'electron';
import { join } from 'node:path';
import { ROOT } from '../root.ts';

export type PageName = 'console' | 'projector' | 'paper' | 'slides';

const SCHEME = 'vector-floor';
export const DEVELOPMENT_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

/** Each page is its own host, since the windows of one host share their zoom. */
export const addressOf = (name: PageName) => `${DEVELOPMENT_SERVER ?? `${SCHEME}://${name}`}/${name}/index.html`;

/** Call it before the app is ready. */
export function servePages(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true, supportFetchAPI: true } },
  ]);
  void app.whenReady().then(() =>
    // `protocol.handle` streams every file through this process, which costs a launch all that the cache saves.
    protocol.registerFileProtocol(SCHEME, ({ url }, answer) =>
      answer(join(ROOT, 'out', 'renderer', new URL(url).pathname)),
    ),
  );
}
