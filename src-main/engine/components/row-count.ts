import { INT64 } from '../../../src-shared/data/types.ts';
import type { rowCount } from '../../../src-shared/flow/components/row-count.ts';
import type { RuntimeOf } from './runtime.ts';

export const rowCountRuntime: RuntimeOf<typeof rowCount> = {
  probe: ({ variable }, { run }) => void run.variables.requireAssignable(variable, INT64),
  transform: () => (inputs) => inputs,
  open: ({ component }, { run, counts }) => ({
    finish: () => run.variables.assign(component.variable, counts.rowsIn, INT64),
  }),
};
