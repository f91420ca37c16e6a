import { type Page, type Row, wholeText } from '../../src-shared/ipc/page.ts';
import type { Point } from '../../src-shared/ipc/subjects/preview.ts';
import { useDialogs } from '../stores/dialogs.ts';

interface RowOfOutput extends Point {
  readonly index: number;
  /** The row as the user sees it. With it, a row that has changed since is refused and not explained. */
  readonly shown?: { readonly columns: Page['columns']; readonly row: Row };
}

/** Opens "Why is this row here?". Column types are taken from every row, as in a run, unless `settleTypes` is false. */
export async function explainRow({ shown, settleTypes = true, ...place }: RowOfOutput): Promise<void> {
  const cells = shown?.columns.flatMap(({ name }, index) => {
    const text = wholeText(shown.row[index]);
    return text === undefined ? [] : [{ column: name, text }];
  });
  const { default: dialog } = await import('./ExplanationDialog.vue');
  await useDialogs().show(dialog, { request: { ...place, settleTypes, shown: cells } });
}
