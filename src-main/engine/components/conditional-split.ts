import { type Batch, without } from '../../../src-shared/data/batch.ts';
import { ERROR_CODES } from '../../../src-shared/data/faults.ts';
import { compileCondition } from '../../../src-shared/expression/index.ts';
import type { conditionalSplit } from '../../../src-shared/flow/components/conditional-split.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { warnOfNearMisses } from './near-misses.ts';
import { dispositionsOf, RowFaults } from './row-faults.ts';
import { only, type RuntimeOf } from './runtime.ts';

const NULL_WAY_OUT = 'Test for it with ISNULL, or set onNull to next or redirect.';

export const conditionalSplitRuntime: RuntimeOf<typeof conditionalSplit> = {
  transform(step, context) {
    const { component: split, details: conditions } = step;
    const { counts, variables } = context;
    const cases = split.cases.map((each, index) => {
      const dispositions = dispositionsOf(split, each);
      const keepTruncated = dispositions.onTruncation === 'ignore';
      return {
        subject: `Case ${quoted(each.output)}`,
        test: compileCondition(conditions[index], { variables, keepTruncated }),
        onNull: each.onNull ?? split.onNull ?? 'next',
        dispositions,
      };
    });
    let isFirstBatch = true;
    return (inputs) => {
      const batch = only(inputs);
      const faults = new RowFaults(counts);
      let unmatched = batch.rows;
      const matches = cases.map(({ subject, test, onNull, dispositions }) => {
        const rows = split.match === 'all' ? faults.kept(batch.rows) : unmatched;
        if (rows.length === 0) return rows;
        const { matched, rest, nulls, faults: found } = test({ ...batch, rows });
        faults.add(
          found.map((fault) => ({ ...fault, message: `${subject}: ${fault.message}` })),
          dispositions,
        );
        counts.nullConditions += nulls.length;
        if (onNull !== 'next') {
          const message = `${subject}: The condition is NULL.`;
          for (const position of nulls) {
            faults.addOne(
              { kind: 'error', code: ERROR_CODES.nullCondition, message, position },
              onNull,
              NULL_WAY_OUT,
            );
          }
        }
        unmatched = faults.kept(split.match === 'all' ? without(unmatched, matched) : rest);
        return matched;
      });
      const errors = faults.errorOutput(batch);
      if (isFirstBatch) warnOfNearMisses(step, context, batch, unmatched);
      isFirstBatch = false;
      // A row that a later case redirects must not stay with an earlier one that it also met.
      const routed = split.match === 'all' ? matches.map((rows) => faults.kept(rows)) : matches;
      return [...[...routed, unmatched].map((rows): Batch => ({ ...batch, rows })), errors];
    };
  },
};
