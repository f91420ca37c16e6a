import { shortestSingle } from '../../data/number-text.ts';
import { DOUBLE, familyOf, INT32, INT64, scaleOf, type DataType } from '../../data/types.ts';
import type { Whole } from '../../data/values.ts';
import { absolute, isUnsigned, MOST_DIGITS, powerOfTen, rescale, type Rounding } from '../../data/whole.ts';
import { withinType } from '../arithmetic.ts';
import { numericType } from '../coercion.ts';
import { wrongType } from '../mismatch.ts';
import { failedFunction, overflow } from '../run-faults.ts';
import { ungrouped } from '../syntax.ts';
import { applied, type Typed } from '../typed.ts';
import type { FunctionDefinition } from './definition.ts';

const SAME_TYPE = "the number's type";

type Behaviour = Pick<FunctionDefinition, 'name' | 'returns' | 'build'>;

function onDoubles(name: string, calculate: (x: number, y: number) => number): Behaviour {
  const run = (x: number, y?: number): number => {
    const result = calculate(x, y ?? 0);
    if (Number.isFinite(result)) return result + 0;
    const call = `${name}(${y === undefined ? x : `${x}, ${y}`})`;
    throw Number.isNaN(result) || x === 0 ? failedFunction(`${call} is undefined.`) : overflow(call, DOUBLE);
  };
  return { name, returns: DOUBLE.kind, build: (site, operands) => applied(site, DOUBLE, { run }, operands) };
}

/** A precision that nobody declared gets room for a carry, so that CEILING(9.5) is 10.0. */
function roundedType({ type, source }: Typed): DataType {
  const isDeclared = ['cast', 'column', 'variable'].includes(ungrouped(source).kind);
  return type.precision === undefined || isDeclared ? type : numericType(type.precision + 1, scaleOf(type));
}

function roundFloat(value: number, places: number): number {
  if (places < -308) return 0;
  const size = Math.abs(value);
  const factor = Number(powerOfTen(Math.min(Math.abs(places), 308)));
  if (places < 0) return Math.sign(value) * Math.round(size / factor) * factor + 0;
  const scaled = size * factor;
  // Away from a tie the product's own rounding cannot matter; near one, toFixed sees the exact value.
  const isClear = places <= 22 && scaled < 1e9 && Math.abs(scaled - Math.floor(scaled) - 0.5) > 1e-6;
  if (isClear) return (Math.sign(value) * Math.round(scaled)) / factor + 0;
  return places > 100 ? value : Number(value.toFixed(places)) + 0;
}

function rounding(
  name: string,
  mode: Rounding,
  onFloat: (value: number, places: number) => number,
): Behaviour {
  return {
    name,
    returns: SAME_TYPE,
    build: (site, operands) => {
      const type = roundedType(operands[0]);
      const scale = scaleOf(type);
      const calculate = (value: Whole, places = 0): Whole => {
        if (type.kind === 'DT_R4') return Math.fround(onFloat(shortestSingle(value as number), places));
        if (familyOf(type) === 'float') return onFloat(value as number, places);
        const kept = Math.max(Math.min(places, scale), -MOST_DIGITS - 1);
        return rescale(rescale(value, scale, kept, mode), kept, scale);
      };
      return applied(
        site,
        type,
        { run: withinType(type, (value) => `${name} of ${value}`, calculate) },
        operands,
      );
    },
  };
}

export const MATH_FUNCTIONS: readonly FunctionDefinition[] = [
  {
    name: 'ABS',
    parameters: [['number', 'number']],
    returns: SAME_TYPE,
    description: 'The number without its sign.',
    example: ['ABS(-7.5)', '7.5'],
    build: (site, [operand]) => {
      const run = withinType(operand.type, (value) => `ABS(${value})`, absolute);
      return applied(site, operand.type, { run }, [operand]);
    },
  },
  {
    ...rounding('CEILING', 'ceiling', (value) => Math.ceil(value) + 0),
    parameters: [['number', 'number']],
    description: 'The least whole number that is not below the number. The scale stays.',
    example: ['CEILING(2.15)', '3.00'],
  },
  {
    ...onDoubles('EXP', Math.exp),
    parameters: [['exponent', 'double']],
    description: 'e raised to a power.',
    example: ['EXP(0)', '1'],
  },
  {
    ...rounding('FLOOR', 'floor', Math.floor),
    parameters: [['number', 'number']],
    description: 'The greatest whole number that is not above the number. The scale stays.',
    example: ['FLOOR(-2.15)', '-3.00'],
  },
  {
    ...onDoubles('LN', Math.log),
    parameters: [['number', 'double']],
    description: 'The natural logarithm of a positive number.',
    example: ['LN(1)', '0'],
  },
  {
    ...onDoubles('LOG', Math.log10),
    parameters: [['number', 'double']],
    description: 'The base-10 logarithm of a positive number.',
    example: ['LOG(1000)', '3'],
  },
  {
    ...onDoubles('POWER', Math.pow),
    parameters: [
      ['base', 'double'],
      ['exponent', 'double'],
    ],
    description: 'A number raised to a power, which may be fractional.',
    example: ['POWER(2, 10)', '1024'],
  },
  {
    ...rounding('ROUND', 'halfAwayFromZero', roundFloat),
    parameters: [
      ['number', 'number'],
      ['places', 'count'],
    ],
    description: 'The number rounded to so many decimal places, a tie away from zero. The scale stays.',
    example: ['ROUND(12.345, 2)', '12.350'],
  },
  {
    name: 'SIGN',
    parameters: [['number', 'number']],
    returns: INT32.kind,
    description: '-1, 0 or 1 for a negative, zero or positive number of a signed type.',
    example: ['SIGN(-40)', '-1'],
    build: (site, [operand]) => {
      if (isUnsigned(operand.type)) throw wrongType(site, operand, 'SIGN needs a signed number', INT64);
      return applied(site, INT32, { run: (value: Whole) => Math.sign(Number(value)) + 0 }, [operand]);
    },
  },
  {
    ...onDoubles('SQRT', Math.sqrt),
    parameters: [['number', 'double']],
    description: 'The square root of a number that is not negative.',
    example: ['SQRT(81)', '9'],
  },
  {
    ...onDoubles('SQUARE', (x) => x * x),
    parameters: [['number', 'double']],
    description: 'The number times itself.',
    example: ['SQUARE(1.5)', '2.25'],
  },
];
