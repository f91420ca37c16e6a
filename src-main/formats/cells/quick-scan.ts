import { daysFromCivil, isValidDate } from '../../../src-shared/data/calendar.ts';
import { familyOf, scaleOf, type DataType, type TypeKind } from '../../../src-shared/data/types.ts';
import { EXACT_DIGITS } from './number-cells.ts';
import type { Reading } from './reading.ts';
import type { CellRules } from './rules.ts';
import type { Spans, TextCells } from './text-cells.ts';

/**
 * The plainly spelled cells of a column, read straight from their characters. Those of one shape all give the
 * same evidence, so only the first of each shape is a witness; so is every other cell that is not empty.
 */
export interface QuickScan {
  /** NaN where a cell is empty or not plain. */
  readonly values: Float64Array;
  /** Ascending positions. */
  readonly witnesses: readonly number[];
}

const ZERO = 48;
const COMMA = 44;
const MINUS = 45;
const POINT = 46;
const SLASH = 47;
const COLON = 58;
const SPACE = 32;
const LETTER_T = 84;

const POWERS_OF_TEN = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];

/** The numbers that are sure to fit a type. */
interface Room {
  readonly wholeDigits: number;
  readonly fractionDigits: number;
  /** Set for an exact decimal, whose value counts units of its last digit. */
  readonly isScaled?: boolean;
}

const WHOLE_DIGITS: Partial<Record<TypeKind, number>> = { DT_I2: 4, DT_I4: 9, DT_I8: EXACT_DIGITS };

function roomOf(type: DataType): Room | undefined {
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
function scanNumbers(spans: Spans, size: number, room: Room, separator: number): QuickScan {
  const { text, bounds, first, stride } = spans;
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
    let lead = text.charCodeAt(start);
    const isNegative = lead === MINUS && start + 1 < end;
    if (isNegative) lead = text.charCodeAt(++start);
    let units = 0;
    let point = end;
    let groups = 0;
    let firstMark = 0;
    let index = start;
    for (; index < end; index++) {
      const code = text.charCodeAt(index);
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

/** NaN unless there is a digit at every place. */
function digitsAt(text: string, start: number, end: number): number {
  let value = 0;
  for (let index = start; index < end; index++) {
    const digit = text.charCodeAt(index) - ZERO;
    if (!(digit >= 0 && digit <= 9)) return NaN;
    value = value * 10 + digit;
  }
  return value;
}

function endOfDigits(text: string, start: number, end: number): number {
  let index = start;
  while (index < end && text.charCodeAt(index) >= ZERO && text.charCodeAt(index) <= ZERO + 9) index++;
  return index;
}

/** Milliseconds in ` HH:mm`, ` HH:mm:ss` or ` HH:mm:ss.fff`; NaN for anything else. */
function timeAt(text: string, start: number, end: number): number {
  const length = end - start;
  const lead = text.charCodeAt(start);
  if ((length !== 6 && length !== 9 && length !== 13) || (lead !== SPACE && lead !== LETTER_T)) return NaN;
  if (text.charCodeAt(start + 3) !== COLON || (length > 6 && text.charCodeAt(start + 6) !== COLON))
    return NaN;
  if (length > 9 && text.charCodeAt(start + 9) !== POINT) return NaN;
  const hour = digitsAt(text, start + 1, start + 3);
  const minute = digitsAt(text, start + 4, start + 6);
  const second = digitsAt(text, start + 7, Math.min(start + 9, end));
  if (hour > 23 || minute > 59 || second > 59) return NaN;
  return ((hour * 60 + minute) * 60 + second) * 1000 + digitsAt(text, start + 10, end);
}

function scanDates(spans: Spans, size: number, isDayFirst: boolean, hasTimes: boolean): QuickScan {
  const { text, bounds, first, stride } = spans;
  const values = new Float64Array(size).fill(NaN);
  const witnesses: number[] = [];
  let shapesSeen = 0;
  for (let position = 0, bound = first; position < size; position++, bound += stride) {
    const start = bounds[bound];
    const end = bounds[bound + 1] - 1;
    if (start === end) continue;
    const firstEnd = endOfDigits(text, start, end);
    const secondEnd = endOfDigits(text, firstEnd + 1, end);
    const thirdEnd = endOfDigits(text, secondEnd + 1, end);
    const mark =
      secondEnd < end && text.charCodeAt(firstEnd) === text.charCodeAt(secondEnd)
        ? text.charCodeAt(firstEnd)
        : 0;
    const isYearFirst = firstEnd - start === 4 && thirdEnd - secondEnd <= 3 && mark !== POINT;
    const isYearLast = firstEnd - start <= 2 && thirdEnd - secondEnd === 5;
    const one = digitsAt(text, start, Math.min(firstEnd, end));
    const two = digitsAt(text, firstEnd + 1, secondEnd);
    const three = digitsAt(text, secondEnd + 1, thirdEnd);
    const year = isYearFirst ? one : three;
    const month = isYearFirst || isDayFirst ? two : one;
    const day = isYearFirst ? three : isDayFirst ? one : two;
    const time = thirdEnd === end ? 0 : hasTimes ? timeAt(text, thirdEnd, end) : NaN;
    const isPlain =
      mark >= MINUS && mark <= SLASH && (isYearFirst || isYearLast) && secondEnd - firstEnd <= 3;
    if (!isPlain || year < 1800 || !isValidDate(year, month, day) || Number.isNaN(time)) {
      witnesses.push(position);
      continue;
    }
    const days = daysFromCivil(year, month, day);
    values[position] = hasTimes ? days * 86_400_000 + time : days;
    const dateShape = isYearFirst ? 0 : (mark === POINT ? 1 : 4) + (day > 12 ? 0 : day === month ? 1 : 2);
    const timeShape = thirdEnd === end ? 0 : time % 1000 === 0 ? 1 : 2;
    const shape = 1 << (dateShape * 3 + timeShape);
    if ((shapesSeen & shape) === 0) witnesses.push(position);
    shapesSeen |= shape;
  }
  return { values, witnesses };
}

/** Undefined where there is no shortcut, and every cell is a witness. */
export function quickScan(cells: TextCells, reading: Reading, rules: CellRules): QuickScan | undefined {
  const { type, separator, order } = reading;
  const room = roomOf(type);
  if (rules.nullValues?.some((spelling) => /^-?\d/.test(spelling))) return undefined;
  if (separator && room) return scanNumbers(cells.spans(), cells.size, room, separator.charCodeAt(0));
  if (
    order &&
    rules.dateFormat === undefined &&
    (type.kind === 'DT_DBDATE' || type.kind === 'DT_DBTIMESTAMP')
  ) {
    return scanDates(cells.spans(), cells.size, order === 'dayFirst', type.kind === 'DT_DBTIMESTAMP');
  }
  return undefined;
}
