import { app, session } from 'electron';
import { DEVELOPMENT_SERVER } from './pages.ts';

/** Attached once, and so to every window there will ever be. Call it before the app is ready. */
export function harden(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    // Reloading itself, as the development server asks of it, is the only navigation that a page may make.
    contents.on('will-frame-navigate', (event) => event.url !== contents.getURL() && event.preventDefault());
  });

  void app.whenReady().then(() => {
    const pages = session.defaultSession;
    pages.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
    pages.setPermissionCheckHandler(() => false);
    // The spelling checker would download its dictionaries.
    pages.setSpellCheckerEnabled(false);
    pages.setSpellCheckerLanguages([]);
    pages.on('will-download', (event) => event.preventDefault());
    const own = DEVELOPMENT_SERVER && new URL(DEVELOPMENT_SERVER).host;
    pages.webRequest.onBeforeRequest(
      { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] },
      ({ url }, answer) => answer({ cancel: new URL(url).host !== own }),
    );
  });
}
