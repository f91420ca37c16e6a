import { existsSync } from 'node:fs';
import { app } from 'electron';
import type { Point } from '../../../src-shared/ipc/subjects/preview.ts';
import { isolationFor } from '../../jobs/flow-isolation.ts';
import type { Isolation } from '../../jobs/isolation.ts';
import { createJobHost, type JobHost, JobLostError } from '../../jobs/job-host.ts';
import type { previewJobs } from '../../jobs/preview-jobs.ts';
import { entryUrl } from '../../threads.ts';
import { flowFolder } from '../flow-folder.ts';
import type { CallContext, Handlers } from './handler.ts';

type Jobs = typeof previewJobs;
type Answer<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** Apart, so that a pass over a whole file delays neither a keystroke's counts nor a preview. */
type Purpose = 'sample' | 'rows' | 'scan';

const hosts = new Map<`${Purpose} ${Isolation}`, JobHost<Jobs>>();
app.once('will-quit', () => hosts.forEach((host) => void host.close()));

function hostFor(purpose: Purpose, isolation: Isolation): JobHost<Jobs> {
  const host = hosts.get(`${purpose} ${isolation}`) ?? createJobHost(entryUrl('jobs/preview'), isolation);
  hosts.set(`${purpose} ${isolation}`, host);
  return host;
}

/** Hands a call about a point of the window's flow to the job of that name. */
function tapping<Name extends Exclude<keyof Jobs, 'describeFile'>>(
  purpose: Purpose,
  name: Name,
): (point: Point, context: CallContext<never>) => Promise<Answer<Name>> {
  return ({ document: { flow, path }, ...rest }, context) => {
    const request = { ...rest, flow, folder: flowFolder(path) } as Parameters<Jobs[Name]>[0];
    const attempt = (): Promise<Answer<Name>> =>
      hostFor(purpose, isolationFor(flow)).call(name, request, context as object);
    // A host that is killed for a stale, stuck query loses the newer calls on it too.
    return attempt().catch((error: unknown) => {
      if (error instanceof JobLostError && !context.signal.aborted) return attempt();
      throw error;
    });
  };
}

export const preview: Handlers<'preview'> = {
  rows: tapping('rows', 'previewRows'),
  explain: tapping('rows', 'explainRow'),
  sample: tapping('sample', 'describeSample'),
  countSample: tapping('sample', 'countSample'),
  settledColumns: tapping('scan', 'settledColumns'),
  countAll: tapping('scan', 'countAll'),
  countValues: tapping('scan', 'countValues'),
  describeFile: (path) => hostFor('rows', 'thread').call('describeFile', path),
  exists: (path) => existsSync(path),
};
