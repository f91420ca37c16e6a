import { api } from '../ipc/api.ts';
import { useDialogs } from '../stores/dialogs.ts';

/** From a text file, a workbook or a database to a flow that can run. The open flow stays until the last step. */
export async function openQuickStart(path: string): Promise<void> {
  const [file, { default: dialog }] = await Promise.all([
    api.preview.describeFile(path),
    import('./QuickStart.vue'),
  ]);
  await useDialogs().show(dialog, { path, file });
}
