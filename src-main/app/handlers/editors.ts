import { app } from 'electron';
import { rebaseFlow } from '../../formats/flow-file.ts';
import type { editorsJobs } from '../../jobs/editors-jobs.ts';
import { createJobHost } from '../../jobs/job-host.ts';
import { entryUrl } from '../../threads.ts';
import { flowFolder } from '../flow-folder.ts';
import type { Handlers } from './handler.ts';

const host = createJobHost<typeof editorsJobs>(entryUrl('jobs/editors'), 'thread');
app.once('will-quit', () => void host.close());

export const editors: Handlers<'editors'> = {
  contents: ({ document: { flow, path }, connection }, { signal }) =>
    host.call('listContents', { flow, folder: flowFolder(path), connection }, { signal }),
  loopFiles: ({ document: { flow, path }, task }, { signal }) =>
    host.call('listLoopFiles', { flow, folder: flowFolder(path), task }, { signal }),
  addColumns: (request) => host.call('addColumns', request),
  storedPath({ path, picked }) {
    const folder = flowFolder(path);
    const flow = {
      sluice: 1 as const,
      connections: { picked: { type: 'sqlite' as const, path: picked } },
      tasks: [],
    };
    return path === null ? picked : rebaseFlow(flow, folder, folder).connections.picked.path;
  },
};
