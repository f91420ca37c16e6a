import { ERROR_CODES, ValueFault } from '../data/faults.ts';
import { describeValue } from '../data/format.ts';
import {
  BOOLEAN,
  DOUBLE,
  familyOf,
  INT64,
  isNumeric,
  isSameType,
  scaleOf,
  type DataType,
} from '../data/types.ts';
import { toWhole, type Whole } from '../data/values.ts';
import * as whole from '../data/whole.ts';
import { meet, numericType, wholeDigitsOf, widened } from './coercion.ts';
import { Problem, replacement } from './diagnostic.ts';
import { textType } from './literals.ts';
import { CAST_TEXT, castFixes, mismatch, wrongType } from './mismatch.ts';
import { overflow, refuseHugeResult } from './run-faults.ts';
import type { UnaryOperator } from './syntax.ts';
import { applied, type Operation, type Site, type Typed } from './typed.ts';

type ArithmeticOperator = '+' | '-' | '*' | '/' | '%';
type Calculation<T> = (a: T, b: T) => T;

const ON_FLOATS: Record<ArithmeticOperator, Calculation<number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b + 0,
  '/': (a, b) => a / b + 0,
  '%': (a, b) => a % b,
};

const ON_WHOLES: Record<ArithmeticOperator, Calculation<Whole>> = {
  '+': whole.add,
  '-': whole.subtract,
  '*': whole.multiply,
  '/': whole.divide,
  '%': whole.remainder,
};

const LEAST_QUOTIENT_SCALE = 6;

/** Transact-SQL's precision and scale, except that only a quotient gives up scale to fit 38 digits. */
function numericResult(site: Site, operator: ArithmeticOperator, a: DataType, b: DataType): DataType {
  const [scaleA, scaleB] = [scaleOf(a), scaleOf(b)];
  if (operator === '/') {
    const digits = wholeDigitsOf(a) + scaleB;
    const wanted = Math.min(scaleA + whole.precisionOf(b) + 1, whole.MOST_DIGITS - digits);
    const scale = Math.max(wanted, LEAST_QUOTIENT_SCALE);
    return numericType(digits + scale, scale);
  }
  if (operator !== '*') {
    const scale = Math.max(scaleA, scaleB);
    return numericType(Math.max(wholeDigitsOf(a), wholeDigitsOf(b)) + scale + 1, scale);
  }
  if (scaleA + scaleB > whole.MOST_DIGITS) {
    const message = `This product needs ${scaleA + scaleB} decimal places, and DT_NUMERIC holds ${whole.MOST_DIGITS} digits. Cast an operand to a smaller scale.`;
    throw new Problem(site.source, message);
  }
  return numericType(whole.precisionOf(a) + whole.precisionOf(b) + 1, scaleA + scaleB);
}

function exactCalculation(
  operator: ArithmeticOperator,
  a: number,
  b: number,
  scale: number,
): Calculation<Whole> {
  const calculate = ON_WHOLES[operator];
  if (operator === '*' && a + b > scale) {
    return (x, y) => whole.rescale(calculate(x, y), a + b, scale, 'halfAwayFromZero');
  }
  const shifts = operator === '/' ? [scale + b - a, 0] : [scale - a, scale - b];
  if (operator === '*' || shifts.every((shift) => shift === 0)) return calculate;
  const least = Math.min(...shifts, 0);
  const [factorX, factorY] = shifts.map((shift) => whole.powerOfTen(shift - least));
  return (x, y) => calculate(whole.multiply(x, factorX), whole.multiply(y, factorY));
}

function guarded(operator: ArithmeticOperator, [left, right]: readonly Typed[], type: DataType): Operation {
  const isFloat = familyOf(type) === 'float';
  const onFloats = ON_FLOATS[operator];
  const calculate = isFloat
    ? ((type.kind === 'DT_R4'
        ? (a: number, b: number) => Math.fround(onFloats(a, b))
        : onFloats) as Calculation<Whole>)
    : exactCalculation(operator, scaleOf(left.type), scaleOf(right.type), scaleOf(type));
  const fits = isFloat ? Number.isFinite : whole.rangeTest(type);
  const divides = operator === '/' || operator === '%';
  const run = (a: Whole, b: Whole): Whole => {
    if (divides && b === 0) {
      throw new ValueFault(ERROR_CODES.divisionByZero, `${describeValue(a, left.type)} is divided by zero.`);
    }
    const result = calculate(a, b);
    if (fits(result)) return result;
    throw overflow(`${describeValue(a, left.type)} ${operator} ${describeValue(b, right.type)}`, type);
  };
  return { run, divides };
}

function joinText(a: string, b: string): string {
  refuseHugeResult(a.length + b.length);
  return a + b;
}

function joinBytes(a: Uint8Array, b: Uint8Array): Uint8Array {
  refuseHugeResult(a.length + b.length);
  const joined = new Uint8Array(a.length + b.length);
  joined.set(a);
  joined.set(b, a.length);
  return joined;
}

function checkJoin(site: Site, left: Typed, right: Typed): Typed {
  const operands = [left, right];
  if (operands.every(({ type }) => familyOf(type) === 'text')) {
    const type = textType((left.type.length ?? Infinity) + (right.type.length ?? Infinity));
    return applied(site, type, { run: joinText }, operands);
  }
  if (isSameType(left.type, right.type)) {
    return applied(site, left.type, { run: left.type.kind === 'DT_IMAGE' ? joinBytes : joinText }, operands);
  }
  const other = familyOf(left.type) === 'text' ? right : left;
  throw mismatch(site, 'add or join', left, right, ...castFixes(site, other, CAST_TEXT));
}

function requireIntegers(site: Site, operator: string, operands: readonly Typed[]): void {
  const wrong = operands.find(({ type }) => familyOf(type) !== 'integer');
  if (!wrong) return;
  const isBoolean = wrong.type.kind === 'DT_BOOL';
  const power = operator === '^' ? ' (it is exclusive or; POWER raises to a power)' : '';
  throw wrongType(site, wrong, `${operator} needs whole numbers${power}`, isBoolean ? undefined : INT64);
}

function requireNumber(site: Site, operator: string, operand: Typed): void {
  if (isNumeric(operand.type)) return;
  const hint = familyOf(operand.type) === 'temporal' ? ' (dates have DATEADD and DATEDIFF)' : '';
  throw wrongType(site, operand, `${operator} needs numbers${hint}`, hint ? undefined : DOUBLE);
}

export function checkArithmetic(site: Site, operator: ArithmeticOperator, left: Typed, right: Typed): Typed {
  const given = [left, right];
  if (operator === '+' && given.some(({ type }) => ['text', 'blob'].includes(familyOf(type)))) {
    return checkJoin(site, left, right);
  }
  if (operator === '%') requireIntegers(site, operator, given);
  for (const operand of given) requireNumber(site, operator, operand);
  const common = meet(site, 'calculate with', given);
  const type = common.kind === 'DT_NUMERIC' ? numericResult(site, operator, left.type, right.type) : common;
  const operands = familyOf(type) === 'float' ? given.map((operand) => widened(site, operand, type)) : given;
  return applied(site, type, guarded(operator, operands, type), operands);
}

const ON_BITS = {
  '&': { small: (a: number, b: number) => a & b, large: (a: bigint, b: bigint) => a & b },
  '|': { small: (a: number, b: number) => a | b, large: (a: bigint, b: bigint) => a | b },
  '^': { small: (a: number, b: number) => a ^ b, large: (a: bigint, b: bigint) => a ^ b },
};

export function checkBitwise(site: Site, operator: keyof typeof ON_BITS, left: Typed, right: Typed): Typed {
  if (operator !== '^' && left.type.kind === 'DT_BOOL' && right.type.kind === 'DT_BOOL') {
    const start = site.text.indexOf(operator, left.source.end);
    const span = { start, end: start + 1 };
    throw new Problem(
      span,
      `Conditions are joined with ${operator}${operator}.`,
      replacement(span, operator + operator),
    );
  }
  requireIntegers(site, operator, [left, right]);
  if (whole.isUnsigned(left.type) !== whole.isUnsigned(right.type)) {
    const fixes = castFixes(site, whole.isUnsigned(left.type) ? left : right, INT64);
    throw mismatch(site, 'mix signed and unsigned bits in', left, right, ...fixes);
  }
  const { small, large } = ON_BITS[operator];
  const run = (a: Whole, b: Whole): Whole =>
    typeof a === 'number' && typeof b === 'number' && (a | 0) === a && (b | 0) === b
      ? small(a, b)
      : toWhole(large(BigInt(a), BigInt(b)));
  return applied(site, meet(site, 'combine', [left, right]), { run }, [left, right]);
}

/** An operation on one number, whose result must fit `type`; `spell` shows it in a message. */
export function withinType<Rest extends unknown[]>(
  type: DataType,
  spell: (value: string) => string,
  calculate: (value: Whole, ...rest: Rest) => Whole,
): (value: Whole, ...rest: Rest) => Whole {
  const fits = familyOf(type) === 'float' ? Number.isFinite : whole.rangeTest(type);
  return (value, ...rest) => {
    const result = calculate(value, ...rest);
    if (fits(result)) return result;
    throw overflow(spell(describeValue(value, type)), type);
  };
}

export function checkUnary(site: Site, operator: UnaryOperator, operand: Typed): Typed {
  const { type } = operand;
  if (operator === '!') {
    const rule = '! needs a Boolean, and takes only the next value unless brackets follow';
    if (type.kind !== 'DT_BOOL') throw wrongType(site, operand, rule);
    return applied(site, BOOLEAN, { run: (value: boolean) => !value }, [operand]);
  }
  if (operator === '~') {
    requireIntegers(site, operator, [operand]);
    const allBits = whole.isUnsigned(type) ? whole.rangeOf(type)[1] : -1;
    return applied(site, type, { run: (value: Whole) => whole.subtract(allBits, value) }, [operand]);
  }
  requireNumber(site, operator, operand);
  if (whole.isUnsigned(type)) throw wrongType(site, operand, '- needs a signed number', INT64);
  return applied(site, type, { run: withinType(type, (value) => `-(${value})`, whole.negate) }, [operand]);
}
