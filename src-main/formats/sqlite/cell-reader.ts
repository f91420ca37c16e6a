import { converter } from '../../../src-shared/data/convert.ts';
import { parseMoment } from '../../../src-shared/data/date-text.ts';
import { attempt, ValueFault } from '../../../src-shared/data/faults.ts';
import { formatBytes } from '../../../src-shared/data/format.ts';
import { parseDecimal } from '../../../src-shared/data/number-text.ts';
import { isTimeOnly, temporalBuilder } from '../../../src-shared/data/temporal.ts';
import { type DataType, familyOf, scaleOf, TEXT } from '../../../src-shared/data/types.ts';
import { type StoredValue, toWhole, type Value } from '../../../src-shared/data/values.ts';

type Cell = NonNullable<StoredValue>;

/** Gives a stored cell's value as `type`, or undefined where that would lose or guess something. */
export type CellReader = (cell: Cell) => Value | undefined;

export function cellReader(type: DataType): CellReader {
  const family = familyOf(type);
  if (family === 'text') return (cell) => (cell instanceof Uint8Array ? undefined : storedText(cell));
  if (family === 'bytes') return (cell) => (cell instanceof Uint8Array ? cell : undefined);
  const read = typedReader(type);
  // The sqlite3 shell imports a blank field as empty text, whatever the column's type.
  return (cell) => (cell === '' ? null : read(cell));
}

/** A cell as text. A whole REAL keeps its point, as SQLite prints it. */
export function storedText(cell: Cell): string {
  if (cell instanceof Uint8Array) return formatBytes(cell);
  return typeof cell === 'number' && Number.isInteger(cell) && Math.abs(cell) < 1e21
    ? `${cell}.0`
    : String(cell);
}

function typedReader(type: DataType): CellReader {
  switch (familyOf(type)) {
    case 'integer':
      return (cell) => (typeof cell === 'bigint' ? toWhole(cell) : undefined);
    case 'float':
      return (cell) => {
        if (typeof cell === 'bigint') return BigInt(Number(cell)) === cell ? Number(cell) : undefined;
        return Number.isFinite(cell) ? cell : undefined;
      };
    case 'boolean':
      return (cell) => {
        if (typeof cell === 'string') return /^(true|false)$/i.test(cell) ? cell.length === 4 : undefined;
        return cell === 1n || cell === 0n ? cell === 1n : undefined;
      };
    case 'decimal':
      return decimalReader(type);
    default:
      return temporalReader(type);
  }
}

function unlessFault(compute: () => Value): Value | undefined {
  const value = attempt(compute);
  return value instanceof ValueFault ? undefined : value;
}

function decimalReader(type: DataType): CellReader {
  const convert = converter(TEXT, type);
  return (cell) => {
    const text = storedText(cell);
    const isExact = !(cell instanceof Uint8Array) && parseDecimal(text, scaleOf(type))?.isCut === false;
    return isExact ? unlessFault(() => convert(text)) : undefined;
  };
}

function temporalReader(type: DataType): CellReader {
  const build = temporalBuilder(type);
  return (cell) => {
    const moment = typeof cell === 'string' ? parseMoment(cell) : undefined;
    if (!moment || (moment.days === undefined) !== isTimeOnly(type)) return undefined;
    if (type.kind === 'DT_DBDATE' && moment.ticks !== 0) return undefined;
    if (moment.offsetMinutes && type.kind !== 'DT_DBTIMESTAMPOFFSET') return undefined;
    return unlessFault(() => build(moment));
  };
}
