import { unlessLost } from '../../jobs/browse-host.ts';
import { browseHosts as hosts, closeBrowseHosts } from '../browse-hosts.ts';
import { flowFolder } from '../flow-folder.ts';
import type { Handlers } from './handler.ts';

const COUNT_MILLISECONDS = 10_000;

export const browse: Handlers<'browse'> = {
  async outline(request, { signal }) {
    // The table is read again afterwards, and a view that is stuck must not hold this up.
    await hosts.table.stop();
    return hosts.table.call('outline', request, { signal });
  },
  count: (request, { signal }) =>
    hosts.counts
      .call('count', request, { signal: AbortSignal.any([signal, AbortSignal.timeout(COUNT_MILLISECONDS)]) })
      .catch(() => null),
  load: (request, context) => hosts.table.call('load', request, context),
  runSql: (request, context) => hosts.console.call('runSql', request, context),
  arrange: (request, context) => unlessLost(hosts[request.pane].call('arrange', request, context)),
  page: (request) => unlessLost(hosts[request.pane].call('page', request)),
  cell: (request) => hosts[request.pane].call('cell', request),
  clipboardText: (request, context) => hosts[request.pane].call('clipboardText', request, context),
  profile: (request, context) => hosts[request.pane].call('profile', request, context),
  export: (request, context) => hosts[request.pane].call('export', request, context),
  placeRow: (request, { signal }) =>
    hosts[request.pane].call(
      'placeRow',
      { ...request, folder: flowFolder(request.run.document.path) },
      { signal },
    ),
  close: closeBrowseHosts,
};
