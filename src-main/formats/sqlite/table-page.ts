import type { Vector } from '../../../src-shared/data/batch.ts';
import type { DataType } from '../../../src-shared/data/types.ts';
import type { StoredValue } from '../../../src-shared/data/values.ts';
import type { Database } from './open.ts';
import { quoteName } from './sql-text.ts';
import { StoredVector } from './stored-vector.ts';

interface PageBounds {
  readonly database: Database;
  readonly schema: 'main' | 'temp';
  readonly table: string;
  /** The first and the last rowid. */
  readonly start: bigint;
  readonly end: bigint;
  readonly size: number;
}

/** A range of a table's rows, whose columns are fetched one by one as they are needed. */
export class TablePage {
  readonly bounds: PageBounds;

  constructor(bounds: PageBounds) {
    this.bounds = bounds;
  }

  column(name: string, type: DataType): Vector {
    return new StoredVector(type, () => this.#cells(quoteName(name)));
  }

  #cells(expression: string): StoredValue[] {
    const { database, schema, table, start, end } = this.bounds;
    const sql = `SELECT ${expression} FROM ${schema}.${quoteName(table)} WHERE _rowid_ BETWEEN ? AND ? ORDER BY _rowid_`;
    return database.prepare<[bigint, bigint], StoredValue>(sql).pluck().safeIntegers().all(start, end);
  }
}
