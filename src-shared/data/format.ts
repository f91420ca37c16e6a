import { quoted } from '../wording.ts';
import { formatDecimal, shortestSingle } from './number-text.ts';
import { formatDate, formatMoment, momentReader } from './temporal.ts';
import { familyOf, isNumeric, scaleOf, type DataType } from './types.ts';
import type { Value, Whole } from './values.ts';

export function formatBytes(bytes: Uint8Array): string {
  let hex = '';
  for (const byte of bytes) hex += byte.toString(16).padStart(2, '0');
  return hex.toUpperCase();
}

/** Tens of years' worth. */
const MOST_DATES_REMEMBERED = 20_000;

/** A column has few distinct dates, and looking one up is quicker than spelling it. */
function rememberingDates(): (value: NonNullable<Value>) => string {
  const texts = new Map<Value, string>();
  return (value) => {
    const known = texts.get(value);
    if (known !== undefined) return known;
    const text = formatDate(value as number);
    if (texts.size < MOST_DATES_REMEMBERED) texts.set(value, text);
    return text;
  };
}

/** The plain, exact text of a value, as files, SQLite and the grid get it. It converts back without loss. */
export function formatter(type: DataType): (value: NonNullable<Value>) => string {
  if (type.kind === 'DT_BOOL') return (value) => (value ? 'True' : 'False');
  if (type.kind === 'DT_R4') return (value) => String(shortestSingle(value as number));
  if (type.kind === 'DT_DBDATE') return rememberingDates();
  if (type.kind === 'DT_BYTES' || type.kind === 'DT_IMAGE')
    return (value) => formatBytes(value as Uint8Array);
  if (familyOf(type) === 'decimal') {
    const scale = scaleOf(type);
    return (value) => formatDecimal(value as Whole, scale);
  }
  if (familyOf(type) !== 'temporal') return String;
  const read = momentReader(type);
  return (value) => formatMoment(read(value));
}

/** Exact decimals, integers past 2^53, dates and bytes become strings. */
export function toJsonValue(value: Value, type: DataType): null | boolean | number | string {
  if (value === null || typeof value === 'boolean') return value;
  const text = formatter(type)(value);
  return typeof value === 'number' && isNumeric(type) && familyOf(type) !== 'decimal' ? Number(text) : text;
}

/** A value inside a message. */
export function describeValue(value: NonNullable<Value>, type: DataType): string {
  const text = formatter(type)(value);
  return typeof value === 'string' || value instanceof Uint8Array ? quoted(text) : text;
}
