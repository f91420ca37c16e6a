import { type DataType, DOUBLE, familyOf, INT64, isNumeric, isSameType, scaleOf, TEXT } from './types.ts';
import { precisionOf } from './whole.ts';

const MOST_DIGITS = 38;

/** A type for a column that stacks values of all these types. Text serves where nothing narrower does. */
export function widestType(types: readonly DataType[]): DataType {
  if (types.length === 0) return TEXT;
  if (types.every((type) => isSameType(type, types[0]))) return types[0];
  if (types.every(isNumeric)) return widestNumber(types);
  if (types.every((type) => familyOf(type) === 'temporal')) return widestTemporal(types);
  if (types.every((type) => familyOf(type) === 'bytes')) return { kind: 'DT_BYTES' };
  const lengths = types.map((type) => (familyOf(type) === 'text' ? type.length : undefined) ?? Infinity);
  const length = Math.max(...lengths);
  return length <= 4000 ? { kind: 'DT_WSTR', length } : TEXT;
}

function widestNumber(types: readonly DataType[]): DataType {
  if (types.some((type) => familyOf(type) === 'float')) return DOUBLE;
  if (types.every((type) => familyOf(type) === 'integer' && type.kind !== 'DT_UI8')) return INT64;
  const scale = Math.max(...types.map(scaleOf));
  const whole = Math.max(...types.map((type) => precisionOf(type) - scaleOf(type)));
  return { kind: 'DT_NUMERIC', precision: Math.min(MOST_DIGITS, whole + scale), scale };
}

function widestTemporal(types: readonly DataType[]): DataType {
  const scale = Math.max(...types.map(scaleOf));
  const times = types.filter(({ kind }) => kind === 'DT_DBTIME' || kind === 'DT_DBTIME2');
  if (times.length > 0) return times.length === types.length ? { kind: 'DT_DBTIME2', scale } : TEXT;
  const hasOffset = types.some(({ kind }) => kind === 'DT_DBTIMESTAMPOFFSET');
  return { kind: hasOffset ? 'DT_DBTIMESTAMPOFFSET' : 'DT_DBTIMESTAMP2', scale };
}
