import { type Batch, batchOf, rowsFrom, vectorOf } from '../../../src-shared/data/batch.ts';
import { formatType, type TypeKind } from '../../../src-shared/data/types.ts';
import type { Value } from '../../../src-shared/data/values.ts';
import type { aggregate, AggregateDetails, Measure } from '../../../src-shared/flow/components/aggregate.ts';
import type { Step } from '../../../src-shared/flow/step.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { Aggregator } from '../spill/aggregator.ts';
import { CellSource } from '../spill/cell-source.ts';
import { everyRecord, Fields } from '../spill/fields.ts';
import { describeKeys, isAllNull, keyReader, requireFitting } from '../spill/keys.ts';
import { pageFeed, pageParser } from '../spill/page-feed.ts';
import type { Records } from '../spill/records.ts';
import { type EncodedRows, packetOf, RowCodec } from '../spill/row-codec.ts';
import { memoryShare } from '../spill/spill.ts';
import { only, type RuntimeOf, type StepContext } from './runtime.ts';

type AggregateStep = Step<unknown, unknown, AggregateDetails>;

const WIDER: Partial<Record<TypeKind, string>> = {
  DT_NUMERIC: 'Convert the column to DT_R8 first, if it may be rounded.',
  DT_R8: 'Scale the column down first.',
};

export const aggregateRuntime: RuntimeOf<typeof aggregate, unknown, EncodedRows> = {
  holdsRows: true,

  pack(step, context) {
    const { keys, measures } = step.details;
    const codec = codecFor(step, context);
    const readers = measures.map((measure) => inputReader(measure, context.scope.locale));
    const needed = [...keys, ...measures.flatMap(({ source }) => source ?? [])];
    return (inputs) => {
      const batch = only(inputs);
      requireFitting(needed, batch, step.inputColumns[0]);
      return packetOf(
        codec.encode(
          batch,
          readers.map((read) => read(batch)),
        ),
      );
    };
  },

  open(step, context) {
    const { keys, measures } = step.details;
    const codec = codecFor(step, context);
    const aggregator = new Aggregator({
      measures,
      width: codec.width,
      locale: context.scope.locale,
      memory: memoryShare(context),
    });
    return {
      accept: (rows) => aggregator.add(codec.receive(rows)),
      blocks: () => pageFeed(aggregator, [codec], context),
      drain: () => (context.counts.rowsIn === 0 && keys.length === 0 ? [[totalOfNothing(measures)]] : []),
      close: () => aggregator.close(),
    };
  },

  parse(step, context) {
    const codec = codecFor(step, context);
    return pageParser([codec], (page, firstRow) => resultsOf(page, step.details, codec, firstRow));
  },
};

function codecFor(
  { inputColumns: [columns], details: { keys } }: AggregateStep,
  context: StepContext,
): RowCodec {
  return new RowCodec({ columns, keys, held: keys.map(({ index }) => index), dropsOrigin: true }, context);
}

function inputReader(
  { operation, source }: Measure,
  locale: string | undefined,
): (batch: Batch) => CellSource {
  if (!source) return () => new CellSource();
  return operation === 'countDistinct' || isAllNull(source.column, source.type)
    ? keyReader(source, locale)
    : ({ vectors }) => new CellSource(vectors[source.index].values());
}

function resultsOf(
  page: Records,
  { keys, measures }: AggregateDetails,
  codec: RowCodec,
  firstRow: number,
): Batch {
  const fields = Fields.ofBodies(everyRecord(page), codec.width + measures.length);
  const vectors = codec.vectors(fields);
  const results = measures.map((_, index) => fields.cells(codec.width + index));
  if (!results.some((cells) => cells.includes(undefined))) {
    return batchOf(
      [...vectors, ...results.map((cells) => vectorOf(cells as Value[]))],
      page.count,
      rowsFrom(firstRow),
    );
  }
  const position = results[0].findIndex((_, row) => results.some((cells) => cells[row] === undefined));
  const { name, type } = measures[results.findIndex((cells) => cells[position] === undefined)].output;
  const group = describeKeys(
    { vectors },
    position,
    keys.map((key, index) => ({ ...key, index })),
  );
  const wayOut = WIDER[type.kind] ?? 'Convert the column to DT_NUMERIC,38,0 first.';
  throw new UserError(
    `${quoted(name)} is too large for a ${formatType(type)}${group && ` where ${group}`}. ${wayOut}`,
  );
}

/** As in SQL, no rows still have a total. */
function totalOfNothing(measures: readonly Measure[]): Batch {
  const vectors = measures.map(({ operation }) =>
    vectorOf([operation === 'count' || operation === 'countDistinct' ? 0 : null]),
  );
  return batchOf(vectors, 1, rowsFrom(1));
}
