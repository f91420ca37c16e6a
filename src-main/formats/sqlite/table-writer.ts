import { ERROR_CODES, type RowFault } from '../../../src-shared/data/faults.ts';
import type { StoredValue } from '../../../src-shared/data/values.ts';
import { messageOf } from '../../../src-shared/user-error.ts';
import { errorCodeOf } from '../file-errors.ts';
import type { Database, Statement } from './open.ts';
import { type PageCopy, selectionOf } from './page-copy.ts';
import type { PackedColumn, PackedRows } from './row-packer.ts';
import { nameList, quoteName } from './sql-text.ts';

/** Past about this many values, a longer statement saves nothing more. */
const VALUES_PER_STATEMENT = 512;

export interface WriteTarget {
  /** As SQL names it, schema and quotes included. */
  readonly table: string;
  readonly columns: readonly string[];
  /** Rows that have these columns in common with an existing one update it. */
  readonly keys?: readonly string[];
  /** A trigger can stop a statement half way, so that it could not be tried again row by row. */
  readonly hasTriggers?: boolean;
  /** Overrules the table's own ON CONFLICT clause, which could drop or replace rows in silence. */
  readonly mustAbort?: boolean;
}

export interface WriteResult {
  readonly written: number;
  /** Rows that a constraint refused. The others are written. */
  readonly faults: readonly RowFault[];
}

/** The fault of a row that a statement failed on. Anything that is not the row's fault is thrown on. */
export function constraintFault(error: unknown, database: Database, position: number): RowFault {
  const isRowsFault = ['SQLITE_CONSTRAINT', 'SQLITE_MISMATCH'].includes(errorCodeOf(error));
  if (!isRowsFault || !database.inTransaction) throw error;
  const column = /^(?:UNIQUE|NOT NULL) constraint failed: [^,]*\.([^.,]*)$/.exec(messageOf(error))?.[1];
  const message = `The table refuses the row: ${messageOf(error)}.`;
  return { kind: 'error', code: ERROR_CODES.constraintViolation, message, position, column };
}

export class TableWriter {
  readonly #database: Database;
  readonly #target: WriteTarget;
  readonly #statements = new Map<number, { statement: Statement; values: StoredValue[] }>();
  readonly #groupSizes: readonly number[];

  constructor(database: Database, target: WriteTarget) {
    this.#database = database;
    this.#target = target;
    const most = target.hasTriggers ? 1 : Math.ceil(VALUES_PER_STATEMENT / target.columns.length);
    this.#groupSizes = [most, Math.ceil(Math.sqrt(most)), 1];
  }

  write(rows: PackedRows): WriteResult {
    const faults: RowFault[] = [];
    let written = 0;
    const insertOne = (index: number): void => {
      try {
        written += this.#insert(rows, index, 1);
      } catch (error) {
        faults.push(constraintFault(error, this.#database, rows.positions[index]));
      }
    };
    let start = 0;
    for (const size of this.#groupSizes) {
      for (; start + size <= rows.positions.length; start += size) {
        if (size === 1) insertOne(start);
        else {
          try {
            written += this.#insert(rows, start, size);
          } catch (error) {
            // The statement undid itself, so each row can now answer for itself.
            constraintFault(error, this.#database, 0);
            for (let index = start; index < start + size; index++) insertOne(index);
          }
        }
      }
    }
    return { written, faults };
  }

  /** Returns the rows written; or undefined, having written none, where a row must answer for itself. */
  copy(copy: PageCopy): number | undefined {
    const { sql, parameters } = selectionOf(copy);
    try {
      return this.#database.prepare(this.#insertSql(sql)).run(...parameters).changes;
    } catch (error) {
      constraintFault(error, this.#database, 0);
      return undefined;
    }
  }

  /** The statement that inserts what `rows` yields: a VALUES list or a SELECT. */
  #insertSql(rows: string): string {
    const { table, columns, keys, mustAbort } = this.#target;
    const insert = `INSERT ${mustAbort ? 'OR ABORT ' : ''}INTO ${table} (${nameList(columns)}) ${rows}`;
    if (!keys) return insert;
    const others = columns.filter((name) => !keys.includes(name));
    const updates = (others.length > 0 ? others : keys)
      .map(quoteName)
      .map((name) => `${name} = excluded.${name}`);
    return `${insert} ON CONFLICT (${nameList(keys)}) DO UPDATE SET ${updates.join(', ')}`;
  }

  #insert({ columns }: PackedRows, start: number, size: number): number {
    const { statement, values } = this.#statements.get(size) ?? this.#prepare(size);
    for (let index = 0; index < columns.length; index++) {
      unpack(columns[index], start, size, values, index, columns.length);
    }
    // Spread arguments bind in half the time of an array.
    return statement.run(...values).changes;
  }

  #prepare(size: number): { statement: Statement; values: StoredValue[] } {
    const width = this.#target.columns.length;
    const row = `(${Array(width).fill('?').join(',')})`;
    const statement = this.#database.prepare(this.#insertSql(`VALUES ${Array(size).fill(row).join(',')}`));
    const prepared = { statement, values: Array<StoredValue>(size * width).fill(null) };
    this.#statements.set(size, prepared);
    return prepared;
  }
}

function unpack(
  column: PackedColumn,
  start: number,
  size: number,
  values: StoredValue[],
  at: number,
  stride: number,
): void {
  const end = start + size;
  if (column instanceof Float64Array) {
    for (let index = start; index < end; index++, at += stride) values[at] = column[index];
  } else if ('ends' in column) {
    const { text, ends } = column;
    let from = start === 0 ? 0 : Math.max(ends[start - 1], ~ends[start - 1]);
    for (let index = start; index < end; index++, at += stride) {
      values[at] = ends[index] < 0 ? null : text.slice(from, (from = ends[index]));
    }
  } else {
    for (let index = start; index < end; index++, at += stride) values[at] = column[index];
  }
}
