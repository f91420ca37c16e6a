import { existsSync } from 'node:fs';
import { app } from 'electron';
import type { Point } from '../../../src-shared/ipc/subjects/preview.ts';
import type { TapRequest } from '../../engine/data-flow/tap.ts';
import { isolationFor } from '../../jobs/flow-isolation.ts';
import type { Isolation } from '../../jobs/isolation.ts';
import { createJobHost, type JobHost, JobLostError } from '../../jobs/job-host.ts';
import type { previewJobs } from '../../jobs/preview-jobs.ts';
import { entryUrl } from '../../threads.ts';
import { flowFolder } from '../flow-folder.ts';
import type { Handlers } from './handler.ts';

type Host = JobHost<typeof previewJobs>;

/** Apart, so that a pass over a whole file delays neither a keystroke's counts nor a preview. */
type Purpose = 'sample' | 'rows' | 'scan';

const hosts = new Map<`${Purpose} ${Isolation}`, Host>();
app.once('will-quit', () => hosts.forEach((host) => void host.close()));

function hostFor(purpose: Purpose, isolation: Isolation): Host {
  const host = hosts.get(`${purpose} ${isolation}`) ?? createJobHost(entryUrl('jobs/preview'), isolation);
  hosts.set(`${purpose} ${isolation}`, host);
  return host;
}

async function tap<Request extends Point, Result>(
  purpose: Purpose,
  { document: { flow, path }, ...rest }: Request,
  signal: AbortSignal,
  call: (host: Host, request: TapRequest & Omit<Request, 'document'>) => Promise<Result>,
): Promise<Result> {
  const attempt = (): Promise<Result> =>
    call(hostFor(purpose, isolationFor(flow)), { ...rest, flow, folder: flowFolder(path) });
  // A host that is killed for a stale, stuck query loses the newer calls on it too.
  return attempt().catch((error: unknown) => {
    if (error instanceof JobLostError && !signal.aborted) return attempt();
    throw error;
  });
}

export const preview: Handlers<'preview'> = {
  rows: (point, context) =>
    tap('rows', point, context.signal, (host, request) => host.call('previewRows', request, context)),
  sample: (point, context) =>
    tap('sample', point, context.signal, (host, request) => host.call('describeSample', request, context)),
  settledColumns: (point, { signal }) =>
    tap('scan', point, signal, (host, request) => host.call('settledColumns', request, { signal })),
  countSample: (point, { signal }) =>
    tap('sample', point, signal, (host, request) => host.call('countSample', request, { signal })),
  countAll: (point, context) =>
    tap('scan', point, context.signal, (host, request) => host.call('countAll', request, context)),
  countValues: (point, context) =>
    tap('scan', point, context.signal, (host, request) => host.call('countValues', request, context)),
  explain: (point, { signal }) =>
    tap('rows', point, signal, (host, request) => host.call('explainRow', request, { signal })),
  describeFile: (path) => hostFor('rows', 'thread').call('describeFile', path),
  exists: (path) => existsSync(path),
};
