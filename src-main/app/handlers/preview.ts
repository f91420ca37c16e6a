import { existsSync } from 'node:fs';
import { app } from 'electron';
import type { Point } from '../../../src-shared/ipc/subjects/preview.ts';
import { isolationFor } from '../../jobs/flow-isolation.ts';
import type { Isolation } from '../../jobs/isolation.ts';
import { createJobHost, type JobHost, onceMoreIfLost } from '../../jobs/job-host.ts';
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

function warmUp(purpose: Purpose): void {
  hostFor(purpose, 'thread')
    .call('warmUp', undefined)
    .catch(() => undefined);
}

// A thread takes longer to load than a first preview may, so it starts once the window is up.
app.once('browser-window-created', (_, { webContents }) =>
  webContents.once('did-finish-load', () => setTimeout(warmUp, 500, 'rows')),
);

/** Hands a call about a point of the window's flow to the job of that name. */
function tapping<Name extends Exclude<keyof Jobs, 'describeFile' | 'warmUp'>>(
  purpose: Purpose,
  name: Name,
): (point: Point, context: CallContext<never>) => Promise<Answer<Name>> {
  return ({ document: { flow, path }, ...rest }, context) => {
    const request = { ...rest, flow, folder: flowFolder(path) } as Parameters<Jobs[Name]>[0];
    return onceMoreIfLost(context.signal, () =>
      hostFor(purpose, isolationFor(flow)).call(name, request, context as object),
    );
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
  describeFile(path) {
    // The quick path asks for counts next.
    for (const purpose of ['sample', 'scan'] as const) setTimeout(warmUp, 500, purpose);
    return hostFor('rows', 'thread').call('describeFile', path);
  },
  exists: (path) => existsSync(path),
};
