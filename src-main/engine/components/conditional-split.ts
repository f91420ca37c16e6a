import type { Batch } from '../../../src-shared/data/batch.ts';
import { compileCondition } from '../../../src-shared/expression/index.ts';
import type { conditionalSplit } from '../../../src-shared/flow/components/conditional-split.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { warnOfNearMisses } from './near-misses.ts';
import { RowFaults } from './row-faults.ts';
import { only, type RuntimeOf } from './runtime.ts';
import { handlingOf, routeRows, type RoutingCase } from './split-routing.ts';

export const conditionalSplitRuntime: RuntimeOf<typeof conditionalSplit> = {
  transform(step, context) {
    const { component: split, details: conditions } = step;
    const { counts, variables } = context;
    const cases = split.cases.map((each, index): RoutingCase => {
      const handling = handlingOf(split, each);
      const keepTruncated = handling.onTruncation === 'ignore';
      const test = compileCondition(conditions[index], { variables, keepTruncated });
      const { columns } = conditions[index];
      return {
        ...handling,
        subject: `Case ${quoted(each.output)}`,
        test,
        soleColumn: columns.length === 1 ? columns[0] : undefined,
      };
    });
    let isFirstBatch = true;
    return (inputs) => {
      const batch = only(inputs);
      const faults = new RowFaults(counts);
      const { routed, unmatched } = routeRows({ match: split.match, cases }, batch, faults, ({ nulls }) => {
        counts.nullConditions += nulls.length;
      });
      const errors = faults.errorOutput(batch);
      if (isFirstBatch) warnOfNearMisses(step, context, batch, unmatched);
      isFirstBatch = false;
      return [...[...routed, unmatched].map((rows): Batch => ({ ...batch, rows })), errors];
    };
  },
};
