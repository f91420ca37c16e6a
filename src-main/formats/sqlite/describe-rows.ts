import type { Column } from '../../../src-shared/data/batch.ts';
import { BYTES, type DataType, familyOf, TEXT } from '../../../src-shared/data/types.ts';
import type { StoredValue } from '../../../src-shared/data/values.ts';
import { parameterMismatch } from '../../../src-shared/flow/components/sql-command.ts';
import { unusedName } from '../../../src-shared/names.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { formatCount, quoted } from '../../../src-shared/wording.ts';
import { type CellReader, cellReader, storedText } from './cell-reader.ts';
import { candidateTypes } from './declared-types.ts';
import type { Database } from './open.ts';
import { columnsOf, requireRelation, tablesReadBy } from './schema.ts';
import { quoteName, splitStatements } from './sql-text.ts';

const SAMPLE_ROWS = 1000;
const BATCH_BYTES = 2 * 1024 * 1024;
const MOST_BATCH_ROWS = 8192;

export interface RowsRequest {
  readonly table?: string;
  readonly query?: string;
  readonly parameters?: readonly StoredValue[];
}

/** Everything that reading a table, view or query needs. Plain data. */
export interface RowsLayout {
  readonly sql: string;
  readonly parameters: readonly StoredValue[];
  readonly columns: readonly Omit<Column, 'component'>[];
  readonly tables: readonly string[];
  /** Whether the types rest on every row. */
  readonly settled: boolean;
  readonly batchRows: number;
  /** Set for a table whose rows can be fetched by rowid. */
  readonly rowidTable?: string;
}

export function describeRows(database: Database, request: RowsRequest, whole = false): RowsLayout {
  const { sql, declaredTypes, rowidTable } = statementFor(database, request);
  const parameters = request.table === undefined ? (request.parameters ?? []) : [];
  const statement = database.prepare<unknown[], StoredValue[]>(sql);
  if (!statement.reader || !statement.readonly) {
    throw new UserError(
      'A source query must return rows and change nothing. Use an Execute SQL task for this one.',
    );
  }
  const names: string[] = [];
  const profiles = statement.columns().map(({ name, type }, index) => {
    names.push(unusedName(names, name, '_'));
    return new ColumnProfile(declaredTypes ? (declaredTypes.at(index) ?? '') : (type ?? ''));
  });
  let rows = 0;
  let bytes = 0;
  let settled = true;
  for (const row of statement
    .raw()
    .safeIntegers()
    .iterate(...parameters)) {
    if (!whole && (rows === SAMPLE_ROWS || bytes > BATCH_BYTES)) {
      settled = false;
      break;
    }
    rows++;
    row.forEach((cell, index) => {
      if (cell !== null) profiles[index].observe(cell, rows);
      bytes += typeof cell === 'string' || cell instanceof Uint8Array ? cell.length + 8 : 8;
    });
  }
  return {
    sql,
    parameters,
    columns: profiles.map((profile, index) => ({ name: names[index], ...profile.verdict() })),
    tables: tablesReadBy(database, sql, parameters),
    settled,
    batchRows: Math.min(MOST_BATCH_ROWS, Math.ceil((BATCH_BYTES * (rows + 1)) / (bytes + 1))),
    rowidTable,
  };
}

interface RowsStatement {
  readonly sql: string;
  /** In place of those that the statement reports; a missing one is none. */
  readonly declaredTypes?: readonly string[];
  readonly rowidTable?: string;
}

function statementFor(database: Database, { table, query, parameters = [] }: RowsRequest): RowsStatement {
  if (table && query) throw new UserError('It has both a table and a query. Remove one.');
  if (table) {
    const relation = requireRelation(database, table);
    const columns = columnsOf(database, table).filter((column) => column.hidden !== 1);
    const hidesRowid = columns.some((column) => column.name.toLowerCase() === '_rowid_');
    return {
      sql: `SELECT * FROM main.${quoteName(relation.name)}`,
      // Outside a STRICT table, ANY would turn text into numbers.
      declaredTypes: columns.map(({ type }) => (type.toUpperCase() === 'ANY' ? '' : type)),
      rowidTable: relation.hasRowid && !hidesRowid ? relation.name : undefined,
    };
  }
  const statements = splitStatements(query ?? '');
  if (statements.length === 0) throw new UserError('Choose a table or a view, or write a query.');
  if (statements.length > 1) throw new UserError('A query is one statement. Remove the others.');
  const [{ sql, words, parameterCount }] = statements;
  if (parameterCount !== parameters.length)
    throw new UserError(parameterMismatch(parameterCount, parameters.length));
  // A union reports the declared types of one arm, which the others need not share.
  return { sql, declaredTypes: words.includes('UNION') ? [] : undefined };
}

/** Narrows a column's candidate types down to those that every cell fits. */
class ColumnProfile {
  readonly #declaredType: string;
  readonly #candidates: readonly DataType[];
  #fitting: { type: DataType; read: CellReader }[];
  #firstText?: string;
  #isBlank = true;

  constructor(declaredType: string) {
    this.#declaredType = declaredType;
    this.#candidates = candidateTypes(declaredType);
    this.#fitting = this.#candidates.map((type) => ({ type, read: cellReader(type) }));
  }

  observe(cell: NonNullable<StoredValue>, row: number): void {
    this.#isBlank = false;
    if (this.#fitting.some(({ read }) => read(cell) === undefined)) {
      this.#fitting = this.#fitting.filter(({ read }) => read(cell) !== undefined);
    }
    if (typeof cell === 'string' && cell !== '') {
      this.#firstText ??= `Row ${formatCount(row)} stores the text ${quoted(storedText(cell))}.`;
    }
  }

  verdict(): Pick<Column, 'type' | 'declaredType' | 'whyText' | 'isBlank'> {
    const isOpen = this.#candidates.includes(TEXT) && this.#candidates[0] !== BYTES;
    const type = this.#fitting.at(0)?.type ?? (isOpen ? TEXT : this.#candidates[0]);
    const isInferredText = familyOf(type) === 'text' && this.#candidates[0] !== TEXT;
    return {
      type,
      isBlank: isOpen && this.#isBlank,
      declaredType: this.#declaredType,
      whyText: isInferredText ? this.#firstText : undefined,
    };
  }
}
