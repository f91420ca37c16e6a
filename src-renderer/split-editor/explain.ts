import type { RowOfOutput } from '../../src-shared/ipc/subjects/preview.ts';
import { useDialogs } from '../stores/dialogs.ts';

/** Opens "Why is this row here?". Column types are taken from every row, as in a run, unless the request says no. */
export async function explainRow(request: RowOfOutput): Promise<void> {
  const { default: dialog } = await import('./ExplanationDialog.vue');
  await useDialogs().show(dialog, { request: { settleTypes: true, ...request } });
}
