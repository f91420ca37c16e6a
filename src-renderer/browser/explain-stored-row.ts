import { writtenBy } from '../../src-shared/ipc/written-by.ts';
import { api } from '../ipc/api.ts';
import { explainRow } from '../split-editor/explain.ts';
import type { RunRecord } from '../stores/run.ts';
import { confirm } from '../ui/confirm.ts';

/** Explains a row of the open table by the flow as it was in `run`, or says why that cannot be done. */
export async function explainStoredRow(run: RunRecord, id: string, row: number): Promise<void> {
  const place = await api.browse.placeRow({ pane: 'table', id, row, run: writtenBy(run.document, run) });
  if (!('whyNot' in place)) return explainRow({ document: run.document, ...place });
  await confirm({
    title: 'This row cannot be traced',
    message: `${place.whyNot}\n\nTo trace rows as the flow would route them now, click a path in the designer and use its preview.`,
    choices: [{ value: 'ok', label: 'OK', variant: 'primary' }],
    hasCancel: false,
  });
}
