import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { theme } from '../../src-shared/ipc/subjects/desktop.ts';

const schema = z.object({
  theme: theme.catch('system'),
  zoom: z.number().min(0.5).max(3).catch(1),
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional().catch(undefined),
  isMaximized: z.boolean().catch(false),
  recent: z.array(z.object({ name: z.string(), path: z.string() })).catch([]),
});

type Settings = z.infer<typeof schema>;

let current: Settings | undefined;

function settingsPath(): string {
  return join(app.getPath('userData'), 'settings.json');
}

/** A missing or damaged file gives the defaults: nothing in it is worth refusing to start for. */
export function readSettings(): Settings {
  try {
    return (current ??= schema.parse(JSON.parse(readFileSync(settingsPath(), 'utf8'))));
  } catch {
    return (current = schema.parse({}));
  }
}

/** Likewise, a full disk must not make opening a flow or closing the window fail. */
export function updateSettings(changes: Partial<Settings>): void {
  current = { ...readSettings(), ...changes };
  try {
    writeFileAtomic.sync(settingsPath(), JSON.stringify(current, null, 2), { fsync: false });
  } catch (error) {
    console.error(error);
  }
}
