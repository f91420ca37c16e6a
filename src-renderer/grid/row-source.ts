import type { CellRange, Row } from '../../src-shared/ipc/page.ts';

/** Rows that are fetched by range. Another object means other rows, but a getter may let `count` grow. */
export interface RowSource {
  readonly count: number;
  load(start: number, count: number): Promise<readonly Row[]>;
  /** The clipboard text of a range, whose rows need not have been loaded. */
  textOf(range: CellRange, withNames: boolean): Promise<string>;
}
