import type { ConnectionType } from './connections.ts';
import type { Problem } from './problem.ts';

export interface OutputReport {
  readonly name: string;
  readonly rows: number;
  /** `discarded`: nothing is connected to the output. */
  readonly fate: 'routed' | 'redirected' | 'discarded';
}

/** Rows in = rows of the outputs + `written` + `dropped`, except where a component copies or combines rows. */
export interface ComponentReport {
  readonly name: string;
  readonly type: string;
  /** For a source, the rows that it read. */
  readonly rowsIn: number;
  readonly outputs: readonly OutputReport[];
  readonly written: number;
  /** Rows that ended here unwritten: refused under `ignore`, skipped by a trigger, or removed as duplicates. */
  readonly dropped: number;
  readonly ignoredErrors: number;
  readonly ignoredTruncations: number;
  readonly nullConditions: number;
}

export type TaskStatus = 'running' | 'succeeded' | 'failed' | 'cancelled' | 'skipped';

/** In a loop, counts add up over all the `runs`. */
export interface TaskReport {
  readonly name: string;
  readonly type: string;
  readonly status: TaskStatus;
  readonly runs: number;
  readonly components: readonly ComponentReport[];
}

export interface DestinationReport {
  readonly task: string;
  readonly component: string;
  readonly type: ConnectionType;
  readonly path: string;
  /** A table or a sheet. */
  readonly table?: string;
  readonly rows: number;
}

export interface Failure extends Problem {
  /** The row at fault, with its cells as text. */
  readonly row?: {
    readonly unit: 'line' | 'row';
    readonly number: number;
    readonly column?: string;
    readonly cells: readonly { readonly column: string; readonly text: string | null }[];
  };
}

/** The result of a run and, with the status `running`, its progress. Only `succeeded` has written anything. */
export interface RunReport {
  readonly status: 'running' | 'succeeded' | 'failed' | 'cancelled' | 'invalid';
  readonly seconds: number;
  /** How far the current data flow has read its sources, from 0 to 1, where that is known. */
  readonly share?: number;
  /** Those that have started or been skipped, in that order. */
  readonly tasks: readonly TaskReport[];
  readonly destinations: readonly DestinationReport[];
  /** Notes and warnings; for an `invalid` flow, its errors too. */
  readonly problems: readonly Problem[];
  readonly failure?: Failure;
}
