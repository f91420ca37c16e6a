import { readFile } from 'node:fs/promises';
import { extname, join, posix } from 'node:path';
import { app, protocol } from 'electron';

const SCHEME = 'app';
const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** A scheme of its own keeps the page from reading the disk, as a file: page could. */
export const PAGE_URL =
  (!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || `${SCHEME}://sluice/index.html`;

export function isOwnUrl(url: string): boolean {
  const [own, other] = [new URL(PAGE_URL), URL.parse(url)];
  // The development server also speaks to the page over a WebSocket.
  return other?.host === own.host && other.protocol.replace('ws:', 'http:') === own.protocol;
}

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePage(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // The path stays percent-encoded, as no built file needs decoding, and so cannot climb out.
    const path = join(import.meta.dirname, '../renderer', posix.normalize(new URL(url).pathname));
    try {
      return new Response(await readFile(path), {
        headers: { 'content-type': CONTENT_TYPES[extname(path)] },
      });
    } catch {
      return new Response(null, { status: 404 });
    }
  });
}
