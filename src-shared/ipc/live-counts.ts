import type { Column } from '../data/batch.ts';

export interface ValueCount {
  /** Null for NULL. */
  readonly text: string | null;
  /** How an expression spells the value. */
  readonly literal: string;
  readonly rows: number;
}

/** The rows that some counts cover: all of the input's, or its first ones. */
export interface Coverage {
  readonly rows: number;
  readonly isComplete: boolean;
  /** How far the sources have been read, from 0 to 1, where that is known. */
  readonly share?: number;
}

/** What the first rows of an output look like. */
export interface SampleSummary {
  readonly columns: readonly Column[];
  /** Whether no column's type rests on a sample. */
  readonly isSettled: boolean;
  /** By column, the most frequent first. */
  readonly values: readonly (readonly ValueCount[])[];
}

export interface ColumnValues extends Coverage {
  /** The most frequent first. */
  readonly values: readonly ValueCount[];
  /** Rows whose value is not listed. */
  readonly otherRows: number;
}

export interface CaseCount {
  readonly rows: number;
  /** Rows on which the condition was NULL. */
  readonly nulls: number;
  /** Rows on which it had an error or a truncation. */
  readonly faults: number;
  /** The first row at which it would fail a run. */
  readonly failure?: string;
  /** Rows that meet it but go to an earlier case, by that case's index. */
  readonly lostTo: readonly { readonly index: number; readonly rows: number }[];
  /** Rows of the default output that `condition`, which ignores letter case and outer spaces, would take. */
  readonly nearMiss?: { readonly rows: number; readonly condition: string };
}

export interface SplitCounts extends Coverage {
  readonly columns: readonly Column[];
  /** Null for a case that is empty or not valid, which takes no rows. */
  readonly cases: readonly (CaseCount | null)[];
  readonly defaultRows: number;
  /** Rows that are redirected, or that would fail a run. */
  readonly errorRows: number;
}
