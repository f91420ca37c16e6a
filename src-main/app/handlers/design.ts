import { app } from 'electron';
import type { designJobs } from '../../jobs/design-jobs.ts';
import { createJobHost, JobLostError } from '../../jobs/job-host.ts';
import { entryUrl } from '../../threads.ts';
import { readClip, writeClip } from '../flow-clipboard.ts';
import { flowFolder } from '../flow-folder.ts';
import type { Handlers } from './handler.ts';

const host = createJobHost<typeof designJobs>(entryUrl('jobs/design'), 'process');
app.once('will-quit', () => void host.close());

export const design: Handlers<'design'> = {
  async check({ flow, path }, context) {
    const request = { flow, folder: flowFolder(path) };
    try {
      return await host.call('check', request, context);
    } catch (error) {
      // Killing a stale check that was stuck in a query takes the checks behind it too.
      if (!(error instanceof JobLostError) || context.signal.aborted) throw error;
      return host.call('check', request, context);
    }
  },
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
