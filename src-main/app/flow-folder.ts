import { dirname } from 'node:path';
import { app } from 'electron';

/** What a document's relative paths start from. For an untitled flow, that is where it would be saved. */
export function flowFolder(path: string | null): string {
  return path === null ? app.getPath('documents') : dirname(path);
}
