import { daysFromCivil } from './calendar.ts';
import { outOfRange, unreadable, type Conversion } from './conversion.ts';
import {
  formatDecimal,
  parseDecimal,
  parseDouble,
  parsePlainDecimal,
  shortestSingle,
} from './number-text.ts';
import { momentReader, TICKS_PER_DAY } from './temporal.ts';
import { DOUBLE, familyOf, INT32, scaleOf, type DataType } from './types.ts';
import { toWhole, type Value, type Whole } from './values.ts';
import { add, bitsOf, isUnsigned, multiply, powerOfTen, rangeTest, rescale } from './whole.ts';

/** Day 0 of numbers cast to and from dates. */
export const OLE_EPOCH = daysFromCivil(1899, 12, 30);
export const FILETIME_EPOCH = daysFromCivil(1601, 1, 1);

function roundHalfEven(value: number): Whole {
  const up = Math.round(value);
  const rounded = up - value === 0.5 && up % 2 !== 0 ? up - 1 : up;
  return Number.isSafeInteger(rounded) ? rounded + 0 : BigInt(rounded);
}

/** Cuts a float's decimal digits, once binary noise past the fifteenth is gone: 0.1 + 0.7 keeps its 8. */
function floatToUnits(value: number, scale: number): Whole {
  const scaled = value * Number(powerOfTen(scale));
  const gap = Math.abs(scaled - Math.round(scaled));
  if (Math.abs(scaled) < 1e10 && scale <= 15) {
    if (gap > 1e-3) return Math.trunc(scaled) + 0;
    if (Math.round(scaled) / Number(powerOfTen(scale)) === value) return Math.round(scaled) + 0;
  }
  const isNoisy = Math.abs(scaled) < 1e14;
  return parseDecimal(isNoisy ? value.toPrecision(15) : String(value), scale)?.units ?? 0;
}

function textToUnits(from: DataType, to: DataType): (text: string) => Whole {
  const scale = scaleOf(to);
  const isInteger = familyOf(to) === 'integer';
  return (text) => {
    const plain = parsePlainDecimal(text, scale);
    if (plain !== undefined) return plain;
    const parsed = parseDecimal(text, scale);
    if (parsed && !(isInteger && (parsed.isCut || /e/i.test(text)))) return parsed.units;
    throw unreadable(text, from, isInteger ? 'a whole number' : 'a number');
  };
}

function unitsReader(from: DataType, to: DataType): (value: never) => Whole {
  const scale = scaleOf(to);
  const isInteger = familyOf(to) === 'integer';
  if (familyOf(from) === 'text') return textToUnits(from, to);
  if (familyOf(from) === 'float') {
    if (isInteger) return roundHalfEven;
    return (value: number) => floatToUnits(from.kind === 'DT_R4' ? shortestSingle(value) : value, scale);
  }
  const fromScale = scaleOf(from);
  return (value: Whole) => rescale(value, fromScale, scale, isInteger ? 'halfEven' : 'towardZero');
}

function doubleReader(from: DataType): (value: never) => number {
  if (familyOf(from) === 'text') {
    return (text: string) => {
      const parsed = parseDouble(text);
      if (parsed === undefined) throw unreadable(text, from, 'a number');
      return parsed;
    };
  }
  const scale = scaleOf(from);
  if (scale === 0) return Number;
  // Both operands are exact up to 10^22, so their quotient is correctly rounded.
  const divisor = Number(`1e${scale}`);
  return (units: Whole) =>
    typeof units === 'number' && scale <= 22 ? units / divisor : Number(formatDecimal(units, scale));
}

function oleDays(from: DataType): (value: NonNullable<Value>) => number {
  const read = momentReader(from);
  return (value) => {
    const { days = 0, ticks } = read(value);
    return days - OLE_EPOCH + ((days < OLE_EPOCH ? -1 : 1) * ticks) / TICKS_PER_DAY;
  };
}

/** Least significant byte first. */
function fromBytes(from: DataType, to: DataType): Conversion {
  const size = to.kind === 'DT_R4' ? 4 : bitsOf(to) / 8;
  return (value) => {
    const bytes = value as Uint8Array;
    if (bytes.subarray(size).some((byte) => byte !== 0)) throw outOfRange(value, from, to);
    const view = new DataView(Uint8Array.from({ length: 8 }, (_, index) => bytes.at(index) ?? 0).buffer);
    if (to.kind === 'DT_R4') {
      if (!Number.isFinite(view.getFloat32(0, true))) throw unreadable(value, from, 'a number');
      return view.getFloat32(0, true);
    }
    const bits = view.getBigUint64(0, true);
    return toWhole(isUnsigned(to) ? bits : BigInt.asIntN(size * 8, bits));
  };
}

function through(read: Conversion, next: Conversion): Conversion {
  return (value) => next(read(value));
}

export function toNumber(from: DataType, to: DataType): Conversion {
  if (from.kind === 'DT_BOOL') return through((value) => (value ? -1 : 0), toNumber(INT32, to));
  if (from.kind === 'DT_DATE') return through(oleDays(from), toNumber(DOUBLE, to));
  if (from.kind === 'DT_BYTES') return fromBytes(from, to);
  if (from.kind === 'DT_FILETIME') {
    const read = momentReader(from);
    return (value) => {
      const { days = 0, ticks } = read(value);
      return add(multiply(days - FILETIME_EPOCH, TICKS_PER_DAY), ticks);
    };
  }
  if (familyOf(to) === 'float') {
    const read = doubleReader(from);
    const isSingle = to.kind === 'DT_R4';
    return (value) => {
      const result = isSingle ? Math.fround(read(value as never)) : read(value as never);
      if (Number.isFinite(result)) return result + 0;
      throw outOfRange(value, from, to);
    };
  }
  const read = unitsReader(from, to);
  const fits = rangeTest(to);
  return (value) => {
    const units = read(value as never);
    if (fits(units)) return units;
    throw outOfRange(value, from, to);
  };
}

export function toBoolean(from: DataType): Conversion {
  if (from.kind === 'DT_DATE') return through(oleDays(from), (days) => days !== 0);
  if (familyOf(from) !== 'text') return (value) => value !== 0;
  return (value) => {
    const word = (value as string).trim().toLowerCase();
    if (word === 'true' || word === 'false') return word === 'true';
    const parsed = parseDecimal(word, 0);
    if (parsed) return parsed.units !== 0 || parsed.isCut;
    throw unreadable(value, from, 'True, False or a number');
  };
}
