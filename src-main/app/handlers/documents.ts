import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { FLOW_EXTENSION } from '../../../src-shared/flow/flow.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { readFlowFile, rebaseFlow, writeFlowFile } from '../../formats/flow-file.ts';
import { pickSaveFile } from '../dialogs.ts';
import { keepDraft, readDraft } from '../draft.ts';
import { copyExample, listExamples } from '../examples.ts';
import { flowFolder } from '../flow-folder.ts';
import { forgetRecent, rememberRecent } from '../recent.ts';
import { readSettings } from '../settings.ts';
import { takeWaitingPaths } from '../waiting-paths.ts';
import type { Handlers } from './handler.ts';

export const documents: Handlers<'documents'> = {
  async open(path, { window }) {
    const flow = await readFlowFile(path);
    rememberRecent(window, path, flow);
    return flow;
  },
  async pickSavePath({ name, path }, { window }) {
    const defaultPath = path ?? join(flowFolder(null), name.replace(/[\\/:*?"<>|]/g, '-') + FLOW_EXTENSION);
    const picked = await pickSaveFile(window, { title: 'Save Flow', defaultPath, kinds: ['flow'] });
    if (picked === null || picked.toLowerCase().endsWith('.json')) return picked;
    // The dialog asked about replacing the name as typed, not this one.
    const completed = picked + FLOW_EXTENSION;
    if (completed === path || !existsSync(completed)) return completed;
    throw new UserError(`${completed} already exists. To replace it, choose it by its full name.`);
  },
  async save({ flow, from, to }, { window }) {
    await writeFlowFile(to, rebaseFlow(flow, flowFolder(from), flowFolder(to)));
    rememberRecent(window, to, flow);
  },
  rebase: ({ flows, from, to }) => flows.map((flow) => rebaseFlow(flow, flowFolder(from), flowFolder(to))),
  keepDraft,
  readDraft,
  listRecent: () => readSettings().recent,
  forgetRecent: (path, { window }) => forgetRecent(window, path),
  listExamples,
  copyExample,
  takeWaitingPaths,
};
