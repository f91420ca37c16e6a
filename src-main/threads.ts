import { basename, extname } from 'node:path';

/**
 * Where a thread or process starts: `entryUrl('jobs/run')` is src-main/jobs/run.entry.ts when the sources
 * run, and run.entry.cjs in the bundle, which is one flat folder.
 */
export function entryUrl(path: string): URL {
  const here = import.meta.url;
  return new URL(extname(here) === '.ts' ? `./${path}.entry.ts` : `./${basename(path)}.entry.cjs`, here);
}
