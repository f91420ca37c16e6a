import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { app } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import { type FlowDocument, flowDocument } from '../../src-shared/ipc/fields.ts';
import { UserError } from '../../src-shared/user-error.ts';

let lastChange: Promise<unknown> = Promise.resolve();

function draftPath(): string {
  return join(app.getPath('userData'), 'draft.json');
}

/** Changes land in order, so a slow write cannot bring back a draft that a save has cleared. */
export function keepDraft(draft: FlowDocument | null): Promise<void> {
  const change = lastChange.then(() =>
    draft ? writeFileAtomic(draftPath(), JSON.stringify(draft)) : rm(draftPath(), { force: true }),
  );
  lastChange = Promise.allSettled([change]);
  return change;
}

export async function readDraft(): Promise<FlowDocument | null> {
  await lastChange;
  if (!existsSync(draftPath())) return null;
  try {
    return flowDocument.parse(JSON.parse(await readFile(draftPath(), 'utf8')));
  } catch {
    throw new UserError(
      `The unsaved work in ${draftPath()} cannot be read. The next edit replaces that file.`,
    );
  }
}
