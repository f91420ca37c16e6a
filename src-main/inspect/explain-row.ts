import { isDeepStrictEqual } from 'node:util';
import type { Explanation, SourcePlace } from '../../src-shared/ipc/explanation.ts';
import type { RowOfOutput } from '../../src-shared/ipc/subjects/preview.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { tapDataFlow, type TapRequest } from '../engine/data-flow/tap.ts';
import { FieldVector } from '../formats/flat-file/block-parser.ts';
import { explainStep } from './explain-step.ts';
import { pageOf } from './page.ts';
import { type Passage, traceRow } from './trace-row.ts';
import type { WatchControls } from './watch-rows.ts';

const LONGEST_LINE_BYTES = 2000;
const CHANGED =
  'This row cannot be found again: the flow or its input has changed. Run or preview again, and then ask.';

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
  request: TapRequest & Pick<RowOfOutput, 'index' | 'shown'>,
  controls: WatchControls = {},
): Promise<Explanation> {
  let explanation: Explanation | undefined;
  await tapDataFlow(
    request,
    ({ columns, plan, port, variables: declared }) => {
      const variables = declared.snapshot(plan.variables);
      let seen = 0;
      return {
        reads: columns,
        take(batch, waves) {
          const rows = batch.rows.subarray(request.index - seen, request.index - seen + 1);
          seen += batch.rows.length;
          if (rows.length === 0) return false;
          const row = pageOf({ ...batch, rows }, columns);
          if (request.shown && !isDeepStrictEqual(request.shown, row.rows[0])) return true;
          const passages = traceRow(plan, waves, { port, position: rows[0] });
          explanation = {
            row,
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
