import { ERROR_CODES, ValueFault } from '../../../src-shared/data/faults.ts';
import { formatter } from '../../../src-shared/data/format.ts';
import { type DataType, familyOf } from '../../../src-shared/data/types.ts';
import type { StoredValue, Value, Whole } from '../../../src-shared/data/values.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { setting } from '../cells/rules.ts';
import { storedText } from './cell-reader.ts';
import { type Affinity, EXACT_DIGITS } from './declared-types.ts';

type Cell = NonNullable<StoredValue>;

const NUMBER = /^\s*[-+]?(?=\.?\d)(\d*)\.?(\d*)(?:e[-+]?\d+)?\s*$/i;
/** A leading plus or zero, or a bare exponent as in `12E3`. */
const CODE = /^\s*(?:\+|-?0\d|-?\d+e\d+\s*$)/i;

function fitsInt64(value: bigint): boolean {
  return BigInt.asIntN(64, value) === value;
}

/** The number that `text` spells, where SQLite can hold it exactly. */
function exactNumber(text: string): bigint | number | undefined {
  if (/^\s*[-+]?\d+\s*$/.test(text)) return fitsInt64(BigInt(text)) ? BigInt(text) : undefined;
  const significant = (spelled: string): string =>
    (NUMBER.exec(spelled)?.slice(1, 3).join('') ?? '').replace(/^0+|0+$/g, '');
  const [number, digits] = [Number(text), significant(text)];
  if (!Number.isFinite(number) || (number === 0 && digits !== '')) return undefined;
  return digits.length <= EXACT_DIGITS || digits === significant(String(number)) ? number : undefined;
}

/** How SQLite holds a value: dates as ISO text, and a number that it would round as text too. */
export function storer(type: DataType): (value: NonNullable<Value>) => Cell {
  const format = formatter(type);
  switch (familyOf(type)) {
    case 'boolean':
      return (value) => (value ? 1n : 0n);
    case 'integer':
      return (value) => (fitsInt64(BigInt(value as Whole)) ? BigInt(value as Whole) : format(value));
    case 'float':
      return (value) => (type.kind === 'DT_R4' ? Number(format(value)) : (value as number));
    case 'decimal':
      return (value) => exactNumber(format(value)) ?? format(value);
    case 'temporal':
      return format;
    default:
      return (value) => value as string | Uint8Array;
  }
}

export function toStored(value: Value, type: DataType): StoredValue {
  return value === null ? null : storer(type)(value);
}

function wouldRound(cell: Cell): ValueFault {
  const message = `The table's column would round ${quoted(storedText(cell))}. Declare it as TEXT, or convert the value first.`;
  return new ValueFault(ERROR_CODES.conversionOverflow, message);
}

function wouldRespell(text: string, number: bigint | number): ValueFault {
  const message =
    `The table's column holds numbers, and would turn ${quoted(text)} into ${number}. ` +
    `To keep it, write to a TEXT column (a new table gets one for the type DT_WSTR); ` +
    `to store the number, give the source's column a numeric type in ${setting('types', 'type')}.`;
  return new ValueFault(ERROR_CODES.failedCast, message);
}

/**
 * Readies a cell for a column of this affinity. Throws `ValueFault` where SQLite would round it, or with
 * `keepsCodes` make a number of text such as `007`.
 */
export function affinityGuard(affinity: Affinity, keepsCodes: boolean): (cell: Cell) => Cell {
  if (affinity === 'none') return (cell) => cell;
  if (affinity === 'text') return (cell) => (typeof cell === 'number' ? storedText(cell) : cell);
  return (cell) => {
    const number = typeof cell === 'string' && NUMBER.test(cell) ? exactNumber(cell) : cell;
    const isRounded = affinity === 'real' && typeof number === 'bigint' && BigInt(Number(number)) !== number;
    if (number === undefined || isRounded) throw wouldRound(cell);
    if (keepsCodes && typeof cell === 'string' && number !== cell && CODE.test(cell))
      throw wouldRespell(cell, number as bigint | number);
    return number;
  };
}
