import type { Key } from '../../../src-shared/flow/components/keys.ts';
import type { sort } from '../../../src-shared/flow/components/sort.ts';
import type { Step } from '../../../src-shared/flow/step.ts';
import { everyRecord } from '../spill/fields.ts';
import { pageFeed, pageParser } from '../spill/page-feed.ts';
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
    const sorter = new Sorter({
      keys: step.details,
      locale: context.scope.locale,
      memory: memoryShare(context),
      drop: step.component.distinct ? () => context.counts.dropped++ : undefined,
    });
    return {
      accept: (rows) => sorter.add(codec.receive(rows)),
      catchUp: () => sorter.spillIfFull(),
      blocks: () => pageFeed(sorter, [codec], context),
      close: () => sorter.close(),
    };
  },

  parse(step, context) {
    const codec = codecFor(step, context);
    return pageParser([codec], (page) => codec.decode(everyRecord(page)));
  },
};

function codecFor(
  { inputColumns, details }: Step<unknown, unknown, readonly Key[]>,
  context: StepContext,
): RowCodec {
  return new RowCodec({ columns: inputColumns[0], keys: details }, context);
}
