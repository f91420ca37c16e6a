import { fileNameOf } from '../../../src-shared/ipc/file-kinds.ts';
import type { PackageAnswers } from '../../../src-shared/ipc/subjects/design.ts';
import { api } from '../../ipc/api.ts';
import { useDialogs } from '../../stores/dialogs.ts';
import { useDocument } from '../../stores/document.ts';
import { mayDiscard } from '../saving.ts';
import ImportReportDialog from './ImportReportDialog.vue';
import MissingPathsDialog from './MissingPathsDialog.vue';

/** Opens an SSIS package as an unsaved flow. Nothing is written. */
export async function openPackage(path: string): Promise<void> {
  const dialogs = useDialogs();
  const name = fileNameOf(path);
  let imported = await api.design.importPackage({ path });
  if (imported.report.unresolvedPaths.length > 0) {
    const answers = await dialogs.show<PackageAnswers>(MissingPathsDialog, {
      path,
      missing: imported.report.unresolvedPaths,
    });
    if (!answers) return;
    imported = await api.design.importPackage({ path, ...answers });
  }
  if (!(await mayDiscard())) return;
  useDocument().load({ flow: imported.flow, path: null }, 'unsaved');
  await dialogs.show(ImportReportDialog, { name, ...imported });
}
