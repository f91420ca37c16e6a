import { componentsOf, withComponents } from '../../src-shared/flow/edits/task-tree.ts';
import type { Flow } from '../../src-shared/flow/flow.ts';
import { isError, type Problem } from '../../src-shared/flow/problem.ts';
import type { RunReport } from '../../src-shared/flow/run-report.ts';

/** The destinations whose rows are all that stands in a run's way. A closer look may clear a `types` error. */
export function filledDestinations({ problems, failure }: RunReport): Problem[] {
  const errors = failure ? [failure] : problems.filter(isError);
  return errors.every(({ code }) => code === 'hasRows' || code === 'types')
    ? errors.filter(({ code }) => code === 'hasRows')
    : [];
}

export function withWriteMode(flow: Flow, places: readonly Problem[], writeMode: 'replace' | 'append'): Flow {
  return places.reduce(
    (edited, { task = '', component }) =>
      withComponents(
        edited,
        task,
        componentsOf(edited, task).map((each) => (each.name === component ? { ...each, writeMode } : each)),
      ),
    flow,
  );
}
