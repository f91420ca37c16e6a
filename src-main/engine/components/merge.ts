import type { Batch } from '../../../src-shared/data/batch.ts';
import { ERROR_CODES } from '../../../src-shared/data/faults.ts';
import { isSameType } from '../../../src-shared/data/types.ts';
import type { Values } from '../../../src-shared/data/values.ts';
import type { Key } from '../../../src-shared/flow/components/keys.ts';
import type { Merge, merge, MergeDetails } from '../../../src-shared/flow/components/merge.ts';
import type { Step } from '../../../src-shared/flow/step.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { RowFailure } from '../failure.ts';
import { everyRecord } from '../spill/fields.ts';
import { describeKeys, isAllNull, keyColumns, rowComparer } from '../spill/keys.ts';
import { byKeys, mergeRuns } from '../spill/merge-runs.ts';
import { pageFeed, pageParser, type Results } from '../spill/page-feed.ts';
import type { Records } from '../spill/records.ts';
import { type EncodedInputs, packetOf, RowCodec } from '../spill/row-codec.ts';
import { memoryShare, Run, Spill } from '../spill/spill.ts';
import type { OpenContext, RuntimeOf, StepContext } from './runtime.ts';
import { stackedVector } from './stacked-vector.ts';

type MergeStep = Step<Merge, unknown, MergeDetails>;

/** It holds every row until the inputs end, for one source is read to its end before the next starts. */
export const mergeRuntime: RuntimeOf<typeof merge, unknown, EncodedInputs> = {
  holdsRows: true,

  pack(step, context) {
    const codec = codecFor(step, context);
    return (inputs) =>
      packetOf(inputs.map((batch, input) => batch && codec.encode(aligned(step, input, batch))));
  },

  open(step, context) {
    const codec = codecFor(step, context);
    const memory = memoryShare(context);
    const spill = new Spill(memory, memory / 2);
    const runs = step.inputs.map(() => new Run(spill));
    const checks = step.inputs.map((_, input) => orderCheck(step, input, codec, context));
    return {
      accept(inputs) {
        inputs.forEach((rows, input) => {
          if (!rows) return;
          const records = codec.receive(rows);
          checks[input](records);
          runs[input].addPage(records);
        });
      },
      blocks: () => pageFeed(merged(runs, step.details.keys, spill, context), [codec], context),
      close: () => spill.close(),
    };
  },

  parse(step, context) {
    const codec = codecFor(step, context);
    return pageParser([codec], (page) => codec.decode(everyRecord(page)));
  },
};

function merged(runs: readonly Run[], keys: readonly Key[], spill: Spill, { scope }: OpenContext): Results {
  const results = {
    size: runs.reduce((size, run) => size + run.size, 0),
    share: 0,
    *pages() {
      for (const page of mergeRuns(runs, byKeys(keys, scope.locale), spill)) {
        results.share += (page?.size ?? 0) / results.size;
        yield page;
      }
    },
  };
  return results;
}

function codecFor({ outputs, details }: MergeStep, context: StepContext): RowCodec {
  return new RowCodec({ columns: outputs[0].columns, keys: details.keys }, context);
}

/** The rows of one input, with the output's columns. */
function aligned({ details, inputColumns, outputs }: MergeStep, input: number, batch: Batch): Batch {
  const { rows, size } = batch;
  const vectors = outputs[0].columns.map(({ type }, column) => {
    const source = details.alignment[input][column];
    const from = inputColumns[input][source];
    if (source < 0 || isAllNull(from, type)) return stackedVector([], type, size);
    const vector = batch.vectors[source];
    return isSameType(from.type, type)
      ? vector
      : stackedVector([{ vector, type: from.type, from: rows, to: rows }], type, size);
  });
  return { ...batch, vectors };
}

/** Takes the pages of one input in turn, and fails on the first row that belongs before the one it follows. */
function orderCheck(
  step: MergeStep,
  input: number,
  codec: RowCodec,
  { plan, scope }: OpenContext,
): (page: Records) => void {
  const { keys } = step.details;
  const { columns } = step.outputs[0];
  const compare = rowComparer(keys, scope.locale);
  let before: { page: Records; values: Values[] } | undefined;
  const shown = (page: Records, index: number): string =>
    describeKeys(codec.decode({ records: page, indexes: [index] }), 0, keys);
  return (page) => {
    const own = { page, values: keyColumns(page, keys) };
    for (let position = 0; position < page.count; position++) {
      const earlier = position > 0 ? own : before;
      const index = (position || (before?.page.count ?? 0)) - 1;
      if (!earlier || compare(earlier.values, index, own.values, position) <= 0) continue;
      const feeder = plan.steps[step.inputs[input].step].component.name;
      const message = `Input ${input + 1}, from ${quoted(feeder)}, is not sorted: ${shown(page, position)} comes after ${shown(earlier.page, index)}.`;
      throw new RowFailure(
        { kind: 'error', code: ERROR_CODES.failedFunction, message, position },
        'Put a Sort with the same keys before the Merge, or use a Union All.',
        codec.decode(everyRecord(page)),
        columns,
      );
    }
    before = own;
  };
}
