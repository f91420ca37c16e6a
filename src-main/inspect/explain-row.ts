import type { Batch, Column } from '../../src-shared/data/batch.ts';
import { formatter } from '../../src-shared/data/format.ts';
import { valueAt } from '../../src-shared/data/values.ts';
import type { Explanation, SourcePlace } from '../../src-shared/ipc/explanation.ts';
import type { ShownCells } from '../../src-shared/ipc/subjects/preview.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { cellTexts } from '../engine/cell-texts.ts';
import { tapDataFlow, type TapRequest } from '../engine/data-flow/tap.ts';
import { FieldVector } from '../formats/flat-file/block-parser.ts';
import { storedText } from '../formats/sqlite/cell-reader.ts';
import { toStored } from '../formats/sqlite/cell-writer.ts';
import { explainStep } from './explain-step.ts';
import { pageOf } from './page.ts';
import { type Passage, traceRow } from './trace-row.ts';
import type { WatchControls } from './watch-rows.ts';

const LONGEST_LINE_BYTES = 2000;
const CHANGED =
  'This row cannot be found again: the flow or its input has changed. Run or preview again, and then ask.';

/** A table or a file may spell a value otherwise than its source did, and a file has no NULL. */
function looksLike(
  shown: NonNullable<ShownCells>,
  columns: readonly Column[],
  batch: Batch,
  position: number,
): boolean {
  return shown.every(({ column, text }) => {
    const index = columns.findIndex(({ name }) => name === column);
    if (index < 0) return true;
    const [vector, { type }] = [batch.vectors[index], columns[index]];
    const spelled = cellTexts(vector, type)(position);
    if ((spelled ?? '') === (text ?? '')) return true;
    const value = valueAt(vector.values(), position);
    const stored = toStored(value, type);
    if (value === null || stored === null) return !text;
    return text === formatter(type)(value) || text === storedText(stored);
  });
}

function sourcePlace({ step, batch, position }: Passage): SourcePlace | undefined {
  if (step.inputs.length > 0 || !step.found) return undefined;
  const place = { file: step.found.file, unit: batch.origin.unit, number: batch.origin.numberAt(position) };
  const [vector] = batch.vectors;
  if (!(vector instanceof FieldVector) || vector.original.ends[position] < 0) return place;
  const { bytes, starts, ends } = vector.original;
  const end = Math.min(ends[position], starts[position] + LONGEST_LINE_BYTES);
  const text = new TextDecoder().decode(bytes.subarray(starts[position], end));
  return { ...place, text: end < ends[position] ? `${text}…` : text };
}

/** Reads up to the row at `index` of an output, and follows it back. */
export async function explainRow(
  request: TapRequest & { readonly index: number; readonly shown?: ShownCells },
  controls: WatchControls = {},
): Promise<Explanation> {
  let explanation: Explanation | undefined;
  await tapDataFlow(
    request,
    ({ columns, plan, port, variables: declared }) => {
      const variables = declared.snapshot(plan.variables);
      let seen = 0;
      return {
        reads: [],
        take(batch, waves) {
          const rows = batch.rows.subarray(request.index - seen, request.index - seen + 1);
          seen += batch.rows.length;
          if (rows.length === 0) return false;
          if (!looksLike(request.shown ?? [], columns, batch, rows[0])) return true;
          const passages = traceRow(plan, waves, { port, position: rows[0] });
          explanation = {
            row: pageOf({ ...batch, rows }, columns),
            steps: passages.map((passage, at) =>
              explainStep(passage, at > 0 ? { ...passages[at - 1], variables } : undefined),
            ),
            source: sourcePlace(passages[0]),
          };
          return true;
        },
      };
    },
    controls,
  );
  if (!explanation) throw new UserError(CHANGED);
  return explanation;
}
