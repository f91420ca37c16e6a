import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { DataFile } from '../../src-shared/ipc/subjects/preview.ts';
import { connectionTypeOf } from '../formats/file-kind.ts';

function freePath(stem: string, extension: string): string {
  let path = stem + extension;
  for (let number = 2; existsSync(path); number++) path = `${stem}-${number}${extension}`;
  return path;
}

/** What the quick path needs to know before it reads a row. */
export function describeFile(path: string): DataFile {
  const { dir, name } = parse(path.replace(/\.gz$/i, ''));
  const stem = join(dir, `${name}-output`);
  return {
    type: connectionTypeOf(path),
    name,
    targets: { sqlite: freePath(stem, '.db'), folder: freePath(stem, ''), excel: freePath(stem, '.xlsx') },
  };
}
