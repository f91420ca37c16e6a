import type { Column } from '../data/batch.ts';
import type { Found } from './components/definition.ts';
import type { Problem } from './problem.ts';
import type { PlannedOutput } from './step.ts';

/** What validation learnt of one component. Columns are missing where something upstream is broken. */
export interface ComponentCheck {
  readonly task: string;
  readonly component: string;
  /** The columns of each connected input, where they are known. */
  readonly inputs: readonly (readonly Column[] | undefined)[];
  readonly outputs?: readonly PlannedOutput[];
  readonly found?: Found;
}

/** A flow validated against its sources. Plain data. */
export interface FlowCheck {
  readonly problems: readonly Problem[];
  readonly components: readonly ComponentCheck[];
}
