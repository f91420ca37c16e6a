import { vectorOf } from '../../../src-shared/data/batch.ts';
import { isSameType } from '../../../src-shared/data/types.ts';
import { compileValue } from '../../../src-shared/expression/index.ts';
import type { derivedColumn } from '../../../src-shared/flow/components/derived-column.ts';
import { vectorConverter } from './convert-vector.ts';
import { dispositionsOf, RowFaults } from './row-faults.ts';
import { only, type RuntimeOf } from './runtime.ts';

export const derivedColumnRuntime: RuntimeOf<typeof derivedColumn> = {
  transform({ component, details, outputs }, { counts, variables, scope: { locale } }) {
    const derivations = details.map(({ expression, target }, index) => {
      const { name, type } = outputs[0].columns[target];
      const dispositions = dispositionsOf(component, component.columns[index]);
      return {
        name,
        target,
        dispositions,
        compute: compileValue(expression, {
          variables,
          keepTruncated: dispositions.onTruncation === 'ignore',
        }),
        convert: isSameType(expression.type, type)
          ? undefined
          : vectorConverter({ name, type: expression.type }, type, locale),
      };
    });
    return (inputs) => {
      const batch = only(inputs);
      const faults = new RowFaults(counts);
      const vectors = [...batch.vectors];
      for (const { name, target, dispositions, compute, convert } of derivations) {
        const computed = compute(batch);
        const converted = convert?.(vectorOf(computed.values), batch);
        const named = computed.faults.map((fault) => ({ ...fault, column: fault.column ?? name }));
        faults.add(named, dispositions).add(converted?.faults ?? [], dispositions);
        vectors[target] = vectorOf((converted ?? computed).values);
      }
      return [{ ...batch, vectors, rows: faults.kept(batch.rows) }, faults.errorOutput(batch)];
    };
  },
};
