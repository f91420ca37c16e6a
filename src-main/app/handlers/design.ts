import { app } from 'electron';
import type { designJobs } from '../../jobs/design-jobs.ts';
import { createJobHost, onceMoreIfLost } from '../../jobs/job-host.ts';
import { entryUrl } from '../../threads.ts';
import { readClip, writeClip } from '../flow-clipboard.ts';
import { flowFolder } from '../flow-folder.ts';
import type { Handlers } from './handler.ts';

const host = createJobHost<typeof designJobs>(entryUrl('jobs/design'), 'process');
app.once('will-quit', () => void host.close());

export const design: Handlers<'design'> = {
  check: ({ flow, path }, context) =>
    onceMoreIfLost(context.signal, () => host.call('check', { flow, folder: flowFolder(path) }, context)),
  importPackage: ({ paths = [], ...request }) =>
    host.call('importPackage', {
      ...request,
      paths: Object.fromEntries(paths),
      flowFolder: flowFolder(null),
    }),
  locate: ({ document: { flow, path }, connection }) =>
    host.call('locate', { flow, folder: flowFolder(path), connection }),
  copy: ({ path, ...clip }) => writeClip(clip, flowFolder(path)),
  paste: (path) => readClip(flowFolder(path)),
};
