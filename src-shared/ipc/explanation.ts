import type { Page } from './page.ts';

/** A part of an expression, and what it gave for one row. */
export interface PartValue {
  /** 0 for the whole expression. */
  readonly depth: number;
  readonly text: string;
  readonly state: 'value' | 'fault' | 'skipped';
  /** The value, or the fault's message. */
  readonly result: string;
}

export interface ExplainedCase {
  readonly output: string;
  readonly result: 'true' | 'false' | 'null' | 'fault';
  /** False when the row had already left by an earlier case: `result` is then what it would have given. */
  readonly isReached: boolean;
  readonly parts: readonly PartValue[];
}

/** A component that the row passed. */
export interface ExplainedStep {
  readonly component: string;
  readonly title: string;
  /** The output that it left by, where there is a choice. */
  readonly output?: string;
  readonly cases?: readonly ExplainedCase[];
  readonly derived?: readonly { readonly name: string; readonly parts: readonly PartValue[] }[];
}

export interface SourcePlace {
  readonly file: string;
  readonly unit: 'line' | 'row';
  readonly number: number;
  /** The line as the file has it. */
  readonly text?: string;
}

export interface Explanation {
  /** The one row that is explained. */
  readonly row: Page;
  /** From as far back as the row can be followed. */
  readonly steps: readonly ExplainedStep[];
  /** Unset when the first step is no source, but makes new rows of its input. */
  readonly source?: SourcePlace;
}
