import type { Key } from '../../../src-shared/flow/components/keys.ts';
import type { sort } from '../../../src-shared/flow/components/sort.ts';
import type { Step } from '../../../src-shared/flow/step.ts';
import { isKeyOf } from '../spill/key-table.ts';
import type { Picked } from '../spill/records.ts';
import { type EncodedRows, packetOf, RowCodec } from '../spill/row-codec.ts';
import { Sorter } from '../spill/sorter.ts';
import { memoryShare } from '../spill/spill.ts';
import { only, type RuntimeOf, type StepContext } from './runtime.ts';

export const sortRuntime: RuntimeOf<typeof sort, unknown, EncodedRows> = {
  holdsRows: true,

  pack(step, context) {
    const codec = codecFor(step, context);
    return (inputs) => packetOf(codec.encode(only(inputs)));
  },

  open(step, context) {
    const codec = codecFor(step, context);
    const sorter = new Sorter(step.details, context.scope.locale, memoryShare(context));
    const firstOfEachKey = step.component.distinct ? repeatRemover() : undefined;
    return {
      accept: (rows) => sorter.add(codec.receive(rows)),
      catchUp: () => sorter.spillIfFull(),
      *drain() {
        for (const sorted of sorter.sorted()) {
          const kept = sorted && (firstOfEachKey?.(sorted) ?? sorted);
          if (kept) context.counts.dropped += sorted.indexes.length - kept.indexes.length;
          yield kept ? [codec.decode(kept)] : [];
        }
      },
      close: () => sorter.close(),
    };
  },
};

function codecFor(
  { inputColumns, details }: Step<unknown, unknown, readonly Key[]>,
  context: StepContext,
): RowCodec {
  return new RowCodec({ columns: inputColumns[0], keys: details }, context);
}

/** Takes the batches of a sorted series in turn. */
function repeatRemover(): (sorted: Picked) => Picked {
  let last: { bytes: Uint8Array; start: number; end: number } | undefined;
  return ({ records, indexes }) => ({
    records,
    indexes: Array.from(indexes).filter((index) => {
      if (last && isKeyOf(records, index, last.bytes, last.start, last.end)) return false;
      last = { bytes: records.bytes, start: records.keyStart(index), end: records.bodyStart(index) };
      return true;
    }),
  });
}
