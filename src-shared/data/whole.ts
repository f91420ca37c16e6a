import { scaleOf, type DataType, type TypeKind } from './types.ts';
import { toWhole, type Whole } from './values.ts';

// Each operation tries doubles first: a result that is a safe integer is exact. Adding 0 turns -0 into 0.

export function add(a: Whole, b: Whole): Whole {
  if (typeof a === 'number' && typeof b === 'number' && Math.abs(a + b) <= Number.MAX_SAFE_INTEGER) {
    return a + b;
  }
  return toWhole(BigInt(a) + BigInt(b));
}

export function negate(a: Whole): Whole {
  return typeof a === 'number' ? 0 - a : -a;
}

export function subtract(a: Whole, b: Whole): Whole {
  return add(a, negate(b));
}

export function multiply(a: Whole, b: Whole): Whole {
  if (typeof a === 'number' && typeof b === 'number' && Math.abs(a * b) <= Number.MAX_SAFE_INTEGER) {
    return a * b + 0;
  }
  return toWhole(BigInt(a) * BigInt(b));
}

/** Toward zero. */
export function divide(a: Whole, b: Whole): Whole {
  if (typeof a === 'number' && typeof b === 'number') return Math.trunc(a / b) + 0;
  return toWhole(BigInt(a) / BigInt(b));
}

/** With the sign of `a`. */
export function remainder(a: Whole, b: Whole): Whole {
  if (typeof a === 'number' && typeof b === 'number') return a - Math.trunc(a / b) * b;
  return toWhole(BigInt(a) % BigInt(b));
}

export function absolute(a: Whole): Whole {
  return a < 0 ? negate(a) : a;
}

export type Rounding = 'towardZero' | 'floor' | 'ceiling' | 'halfEven' | 'halfAwayFromZero';

/** `a` over a positive `divisor`. */
export function divideRounding(a: Whole, divisor: Whole, rounding: Rounding): Whole {
  const quotient = divide(a, divisor);
  const rest = remainder(a, divisor);
  if (rest === 0 || rounding === 'towardZero') return quotient;
  const away = rest < 0 ? -1 : 1;
  if (rounding === 'floor') return add(quotient, Math.min(away, 0));
  if (rounding === 'ceiling') return add(quotient, Math.max(away, 0));
  const twice = multiply(absolute(rest), 2);
  const staysOnTie = rounding === 'halfEven' && remainder(quotient, 2) === 0;
  return twice < divisor || (twice === divisor && staysOnTie) ? quotient : add(quotient, away);
}

const powersOfTen: Whole[] = [];

export function powerOfTen(exponent: number): Whole {
  return (powersOfTen[exponent] ??= toWhole(10n ** BigInt(exponent)));
}

/** A count of 10^-from as a count of 10^-to. */
export function rescale(units: Whole, from: number, to: number, rounding: Rounding = 'towardZero'): Whole {
  if (to === from) return units;
  if (to > from) return multiply(units, powerOfTen(to - from));
  return divideRounding(units, powerOfTen(from - to), rounding);
}

/** The greatest precision of a DT_NUMERIC. */
export const MOST_DIGITS = 38;

const BITS: Partial<Record<TypeKind, number>> = {
  DT_I1: 8,
  DT_I2: 16,
  DT_I4: 32,
  DT_I8: 64,
  DT_UI1: 8,
  DT_UI2: 16,
  DT_UI4: 32,
  DT_UI8: 64,
};

/** The width of an integer type. */
export function bitsOf(type: DataType): number {
  return BITS[type.kind] ?? 64;
}

export function isUnsigned(type: DataType): boolean {
  return type.kind.startsWith('DT_UI');
}

/** The least and greatest value of an integer or decimal type. */
export function rangeOf(type: DataType): readonly [Whole, Whole] {
  if (type.kind === 'DT_NUMERIC' || type.kind === 'DT_DECIMAL') {
    const most = subtract(type.precision === undefined ? 2n ** 96n : powerOfTen(type.precision), 1);
    return [negate(most), most];
  }
  const count = 2n ** BigInt(bitsOf(type));
  return isUnsigned(type) ? [0, toWhole(count - 1n)] : [toWhole(-count / 2n), toWhole(count / 2n - 1n)];
}

/** Tests values against `rangeOf(type)`, without comparing a number to a bigint. */
export function rangeTest(type: DataType): (value: Whole) => boolean {
  const [least, most] = rangeOf(type);
  const [low, high] = [Number(least), Number(most)];
  return (value) =>
    typeof value === 'number' ? value >= low && value <= high : value >= least && value <= most;
}

/** The decimal digits that an integer or decimal type can need. */
export function precisionOf(type: DataType): number {
  return type.precision ?? Math.max(String(rangeOf(type)[1]).length, scaleOf(type));
}
