import { familyOf, isNumeric } from '../../../src-shared/data/types.ts';
import type { StoredValue } from '../../../src-shared/data/values.ts';
import type { Arrangement, Filter } from '../../../src-shared/ipc/listing.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoted } from '../../../src-shared/wording.ts';
import type { RowStore, StoreColumn } from './row-store.ts';

export interface Condition {
  readonly sql: string;
  readonly values: Readonly<Record<string, StoredValue>>;
}

/** Gives the parameter that holds a value: what the user typed never becomes SQL. */
type Bind = (value: StoredValue) => string;

const SIGNS = { below: '<', atMost: '<=', above: '>', atLeast: '>=' } as const;

const SQL_FUNCTIONS = {
  sluice_lower: (text: string | null) => text?.toLowerCase() ?? null,
  sluice_has_outer_spaces: (value: unknown) => Number(typeof value === 'string' && value !== value.trim()),
};

function numberFrom(text: string): bigint | number | undefined {
  if (/^\s*[-+]?\d+\s*$/.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text)) return BigInt(text);
  return /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : undefined;
}

function asText(expression: string): string {
  return `iif(typeof(${expression}) = 'blob', hex(${expression}), CAST(${expression} AS TEXT))`;
}

function holdsNumber(expression: string): string {
  return `typeof(${expression}) IN ('integer', 'real')`;
}

/** In any letter case. SQLite folds ASCII alone, but does so much sooner than a call out to JavaScript. */
function containing(text: string, bind: Bind): (column: StoreColumn) => string {
  const [fold, wanted] = [/^\p{ASCII}*$/u.test(text) ? 'lower' : 'sluice_lower', bind(text.toLowerCase())];
  return ({ shown }) => `instr(${fold}(${asText(shown)}), ${wanted})`;
}

function equalling({ value, shown }: StoreColumn, text: string, bind: Bind): string {
  const number = numberFrom(text);
  const byText = `${bind(text)} COLLATE BINARY IN (${[...new Set([value, shown])].map(asText).join(', ')})`;
  return number === undefined
    ? byText
    : `${byText} OR (${holdsNumber(value)} AND ${value} = ${bind(number)})`;
}

function comparing({ name, type, value }: StoreColumn, sign: string, text: string, bind: Bind): string {
  const number = numberFrom(text);
  if (type ? isNumeric(type) : number !== undefined) {
    if (number === undefined)
      throw new UserError(
        `${quoted(name)} holds numbers, and ${quoted(text)} is not one. Write it as in 1234.5.`,
      );
    return type && familyOf(type) === 'decimal'
      ? `CAST(nullif(${value}, '') AS NUMERIC) ${sign} ${bind(number)}`
      : `${holdsNumber(value)} AND ${value} ${sign} ${bind(number)}`;
  }
  if (type && familyOf(type) === 'temporal' && !/^(\d{4}-\d\d-\d\d|\d\d:\d\d)/.test(text))
    throw new UserError(`${quoted(name)} holds dates or times. Write one as in 2024-12-31 or 23:59:00.`);
  return `${asText(value)} COLLATE NOCASE ${sign} ${bind(text)}`;
}

function filterSql(column: StoreColumn, { test, value: text }: Filter, bind: Bind): string {
  switch (test) {
    case 'contains':
      return containing(text, bind)(column);
    case 'equals':
      return equalling(column, text, bind);
    case 'differs':
      return `(${equalling(column, text, bind)}) IS NOT TRUE`;
    case 'isNull':
      return `${column.value} IS NULL`;
    case 'isNotNull':
      return `${column.value} IS NOT NULL`;
    case 'isEmpty':
      return `${column.value} = '' COLLATE BINARY`;
    case 'hasOuterSpaces':
      return `sluice_has_outer_spaces(${column.shown})`;
    default:
      return comparing(column, SIGNS[test], text, bind);
  }
}

/** Undefined where every row passes. */
export function conditionFor(
  { database, columns }: RowStore,
  { filters, search }: Arrangement,
): Condition | undefined {
  const values: Record<string, StoredValue> = {};
  let bound = 0;
  const bind: Bind = (value) => {
    values[`p${++bound}`] = value;
    return `@p${bound}`;
  };
  const parts = filters.map((filter) => filterSql(columns[filter.column], filter, bind));
  if (search !== '') {
    // A chain of ORs over a wide table would pass SQLite's limit on the depth of an expression.
    const branches = columns.map(containing(search, bind)).map((found) => `WHEN ${found} THEN 1`);
    parts.push(`CASE ${branches.join(' ')} END`);
  }
  if (parts.length === 0) return undefined;
  for (const [name, run] of Object.entries(SQL_FUNCTIONS)) database.function(name, run);
  return { sql: parts.map((part) => `(${part})`).join(' AND '), values };
}
