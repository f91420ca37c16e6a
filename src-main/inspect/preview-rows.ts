import type { Column } from '../../src-shared/data/batch.ts';
import type { Row } from '../../src-shared/ipc/page.ts';
import type { PreviewRows } from '../../src-shared/ipc/subjects/preview.ts';
import { tapDataFlow, type TapRequest } from '../engine/data-flow/tap.ts';
import { pageOf } from './page.ts';
import { type WatchControls, watchRows } from './watch-rows.ts';

const MOST_ROWS = 200;
const MOST_CELLS = 40_000;

export function previewRows(
  request: TapRequest,
  controls: WatchControls<PreviewRows> = {},
): Promise<PreviewRows> {
  return watchRows(
    request,
    ({ columns, isSettled }) => {
      const most = Math.min(MOST_ROWS, Math.ceil(MOST_CELLS / columns.length));
      const rows: Row[] = [];
      return {
        reads: columns,
        take(batch) {
          const room = most - rows.length;
          rows.push(...pageOf(batch, columns, room).rows);
          return batch.rows.length > room;
        },
        answer: (isComplete) => ({ columns, rows, isComplete, isSettled }),
      };
    },
    controls,
  );
}

/** The columns of an output, with the types that every row bears out. */
export async function settledColumns(
  request: TapRequest,
  controls: WatchControls = {},
): Promise<readonly Column[]> {
  let found: readonly Column[] = [];
  await tapDataFlow({ ...request, settleTypes: true }, ({ columns }) => void (found = columns), controls);
  return found;
}
