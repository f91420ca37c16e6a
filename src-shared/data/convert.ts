import { UserError } from '../user-error.ts';
import type { Conversion } from './conversion.ts';
import { toBytes, toGuid } from './to-bytes.ts';
import { toBoolean, toNumber } from './to-number.ts';
import { toTemporal } from './to-temporal.ts';
import { toText } from './to-text.ts';
import { familyOf, formatType, isNumeric, isSameType, type DataType, type TypeKind } from './types.ts';

const CLOCKS: readonly TypeKind[] = ['DT_DBDATE', 'DT_DBTIME', 'DT_DBTIMESTAMP'];
const DAY_NUMBERS: readonly TypeKind[] = ['DT_DATE', ...CLOCKS];
const TEXTS: readonly TypeKind[] = ['DT_STR', 'DT_WSTR'];
const BLOBS: readonly TypeKind[] = ['DT_TEXT', 'DT_NTEXT', 'DT_IMAGE'];

/** The legal casts that no rule in `canConvert` covers. */
const FURTHER_TARGETS: Partial<Record<TypeKind, readonly TypeKind[]>> = {
  DT_I1: DAY_NUMBERS,
  DT_I2: DAY_NUMBERS,
  DT_UI1: DAY_NUMBERS,
  DT_UI2: DAY_NUMBERS,
  DT_R4: DAY_NUMBERS,
  DT_R8: DAY_NUMBERS,
  DT_I4: [...DAY_NUMBERS, 'DT_BYTES'],
  DT_UI4: [...DAY_NUMBERS, 'DT_BYTES'],
  DT_I8: ['DT_BYTES', 'DT_FILETIME'],
  DT_UI8: ['DT_BYTES', 'DT_FILETIME'],
  DT_DECIMAL: CLOCKS,
  DT_NUMERIC: ['DT_DATE'],
  DT_BOOL: ['DT_DATE'],
  DT_FILETIME: ['DT_I8', 'DT_UI8'],
  DT_GUID: ['DT_BYTES', ...TEXTS],
  DT_BYTES: ['DT_R4', 'DT_I4', 'DT_UI4', 'DT_I8', 'DT_UI8', 'DT_GUID', ...TEXTS, ...BLOBS],
  DT_IMAGE: [...BLOBS, 'DT_BYTES'],
  DT_TEXT: [...BLOBS, 'DT_STR'],
  DT_NTEXT: [...BLOBS, 'DT_WSTR'],
};

function isCore(type: DataType): boolean {
  return isNumeric(type) || type.kind === 'DT_BOOL' || familyOf(type) === 'text';
}

/** Whether SSIS allows the cast. */
export function canConvert(from: DataType, to: DataType): boolean {
  if (from.kind === to.kind || familyOf(from) === 'text' || (isCore(from) && isCore(to))) return true;
  if (familyOf(from) === 'temporal' && (familyOf(to) === 'temporal' || familyOf(to) === 'text')) return true;
  if (from.kind === 'DT_DATE') return isCore(to) && to.kind !== 'DT_CY' && to.kind !== 'DT_DECIMAL';
  return FURTHER_TARGETS[from.kind]?.includes(to.kind) ?? false;
}

/**
 * Converts values as a cast does; the function throws `ValueFault`. `locale` lets text such as `3/4/2025`
 * become a date. A pair that `canConvert` refuses is a `UserError`.
 */
export function converter(from: DataType, to: DataType, options: { locale?: string } = {}): Conversion {
  if (!canConvert(from, to)) throw new UserError(`${formatType(from)} cannot be cast to ${formatType(to)}.`);
  if (isSameType(from, to) && to.length === undefined) return (value) => value;
  if (isNumeric(to)) return toNumber(from, to);
  if (to.kind === 'DT_BOOL') return toBoolean(from);
  if (to.kind === 'DT_GUID') return toGuid(from);
  if (to.kind === 'DT_BYTES' || to.kind === 'DT_IMAGE') return toBytes(from, to);
  return familyOf(to) === 'temporal' ? toTemporal(from, to, options.locale) : toText(from, to);
}
