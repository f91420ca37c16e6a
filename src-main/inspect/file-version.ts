import { statSync } from 'node:fs';

/** Changes whenever the file does. A database may change in its write-ahead log alone. */
export function versionOf(path: string): string {
  return [path, `${path}-wal`]
    .map((file) => statSync(file, { bigint: true, throwIfNoEntry: false }))
    .map((stats) => (stats?.size ? `${stats.ino}:${stats.size}:${stats.mtimeNs}` : 'empty'))
    .join(' ');
}
