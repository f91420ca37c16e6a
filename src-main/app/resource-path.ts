import { join } from 'node:path';
import { app } from 'electron';

export function resourcePath(...parts: string[]): string {
  return join(app.getAppPath(), 'resources', ...parts);
}
