import { app, session } from 'electron';
import { isOwnUrl } from './page.ts';

/** The page shows itself and nothing else. Its content security policy is in index.html. */
export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !isOwnUrl(url) && !url.startsWith('devtools:') }),
  );
  // Chromium downloads a dictionary for each listed language, even with checking off.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);

  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      // Reloading is how the development server applies some changes.
      if (event.url !== contents.getURL()) event.preventDefault();
    });
  });
}
