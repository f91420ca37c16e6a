import { familyOf, scaleOf, type DataType, type TypeKind } from '../../../src-shared/data/types.ts';
import { EXACT_DIGITS } from './number-cells.ts';
import type { QuickScan, Spans } from './text-cells.ts';

const COMMA = 44;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;

const POWERS_OF_TEN = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];

/** The numbers that are sure to fit a type. */
interface Room {
  readonly wholeDigits: number;
  readonly fractionDigits: number;
  /** Set for an exact decimal, whose value counts units of its last digit. */
  readonly isScaled?: boolean;
}

const WHOLE_DIGITS: Partial<Record<TypeKind, number>> = { DT_I2: 4, DT_I4: 9, DT_I8: EXACT_DIGITS };

export function roomOf(type: DataType): Room | undefined {
  if (type.kind === 'DT_R8') return { wholeDigits: EXACT_DIGITS, fractionDigits: EXACT_DIGITS };
  if (familyOf(type) === 'decimal') {
    const scale = scaleOf(type);
    const wholeDigits = Math.min(type.precision ?? EXACT_DIGITS, EXACT_DIGITS) - scale;
    return { wholeDigits, fractionDigits: scale, isScaled: true };
  }
  const wholeDigits = WHOLE_DIGITS[type.kind];
  return wholeDigits === undefined ? undefined : { wholeDigits, fractionDigits: 0 };
}

/** Both the digits and the power of ten are exact, so their quotient is the correctly rounded value. */
export function scanNumbers(
  spans: Spans,
  size: number,
  room: Room,
  separator: number,
): QuickScan<Float64Array> {
  const { codes, bounds, first, stride } = spans;
  const { wholeDigits: mostWhole, fractionDigits: mostFraction, isScaled = false } = room;
  const grouper = separator === POINT ? COMMA : POINT;
  const values = new Float64Array(size);
  const witnesses: number[] = [];
  let shapesSeen = 0;
  for (let position = 0, bound = first; position < size; position++, bound += stride) {
    let start = bounds[bound];
    const end = bounds[bound + 1] - 1;
    if (start === end) {
      values[position] = NaN;
      continue;
    }
    let lead = codes[start];
    const isNegative = lead === MINUS && start + 1 < end;
    if (isNegative) lead = codes[++start];
    let units = 0;
    let point = end;
    let groups = 0;
    let firstMark = 0;
    let index = start;
    for (; index < end; index++) {
      const code = codes[index];
      if (code >= ZERO && code <= ZERO + 9) units = units * 10 + (code - ZERO);
      else if (point !== end) break;
      else if (code === separator) point = index;
      else if (code !== grouper || (groups > 0 && index !== firstMark + 4 * groups)) break;
      else if (groups++ === 0) firstMark = index;
    }
    const wholeDigits = point - start - groups;
    const fractionDigits = point === end ? 0 : end - point - 1;
    const isWellGrouped =
      groups === 0 ||
      (groups < 3 && firstMark > start && firstMark <= start + 3 && point === firstMark + 4 * groups);
    const fits =
      wholeDigits <= mostWhole &&
      fractionDigits <= mostFraction &&
      wholeDigits + fractionDigits <= EXACT_DIGITS;
    const isPlain = index === end && wholeDigits > 0 && point !== end - 1 && isWellGrouped && fits;
    if (!isPlain || (lead === ZERO && wholeDigits > 1) || (isNegative && units === 0)) {
      values[position] = NaN;
      witnesses.push(position);
      continue;
    }
    if (isNegative) units = -units;
    values[position] = isScaled
      ? units * POWERS_OF_TEN[mostFraction - fractionDigits]
      : units / POWERS_OF_TEN[fractionDigits];
    const couldBeThousands = fractionDigits === 3 && wholeDigits <= 3 && lead !== ZERO;
    const shape = (fractionDigits === 0 ? 1 : couldBeThousands ? 2 : 4) << (3 * groups);
    if ((shapesSeen & shape) === 0) witnesses.push(position);
    shapesSeen |= shape;
  }
  return { values, witnesses };
}
