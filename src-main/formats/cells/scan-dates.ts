import { daysFromCivil, isValidDate } from '../../../src-shared/data/calendar.ts';
import type { OffsetTimestamp } from '../../../src-shared/data/values.ts';
import type { QuickScan, Spans } from './text-cells.ts';

const SPACE = 32;
const PLUS = 43;
const MINUS = 45;
const POINT = 46;
const SLASH = 47;
const ZERO = 48;
const COLON = 58;
const LETTER_T = 84;
const LETTER_Z = 90;

const MOST_OFFSET_HOURS = 13;
/** Later than this, an offset could carry a timestamp out of the year 9999. */
const LAST_SAFE_CLOCK = 2.5e14;

/** NaN unless there is a digit at every place. */
function digitsAt(codes: Uint8Array, start: number, end: number): number {
  let value = 0;
  for (let index = start; index < end; index++) {
    const digit = codes[index] - ZERO;
    if (!(digit >= 0 && digit <= 9)) return NaN;
    value = value * 10 + digit;
  }
  return value;
}

function endOfDigits(codes: Uint8Array, start: number, end: number): number {
  let index = start;
  while (index < end && codes[index] >= ZERO && codes[index] <= ZERO + 9) index++;
  return index;
}

/** Milliseconds in ` HH:mm`, ` HH:mm:ss` or ` HH:mm:ss.fff`; NaN for anything else. */
function timeAt(codes: Uint8Array, start: number, end: number): number {
  const length = end - start;
  const lead = codes[start];
  if ((length !== 6 && length !== 9 && length !== 13) || (lead !== SPACE && lead !== LETTER_T)) return NaN;
  if (codes[start + 3] !== COLON || (length > 6 && codes[start + 6] !== COLON)) return NaN;
  if (length > 9 && codes[start + 9] !== POINT) return NaN;
  const hour = digitsAt(codes, start + 1, start + 3);
  const minute = digitsAt(codes, start + 4, start + 6);
  const second = digitsAt(codes, start + 7, Math.min(start + 9, end));
  if (hour > 23 || minute > 59 || second > 59) return NaN;
  return ((hour * 60 + minute) * 60 + second) * 1000 + digitsAt(codes, start + 10, end);
}

export function scanDates(
  spans: Spans,
  size: number,
  isDayFirst: boolean,
  hasTimes: boolean,
): QuickScan<Float64Array> {
  const { codes, bounds, first, stride } = spans;
  const values = new Float64Array(size).fill(NaN);
  const witnesses: number[] = [];
  let shapesSeen = 0;
  for (let position = 0, bound = first; position < size; position++, bound += stride) {
    const start = bounds[bound];
    const end = bounds[bound + 1] - 1;
    if (start === end) continue;
    const firstEnd = endOfDigits(codes, start, end);
    const secondEnd = endOfDigits(codes, firstEnd + 1, end);
    const thirdEnd = endOfDigits(codes, secondEnd + 1, end);
    const mark = secondEnd < end && codes[firstEnd] === codes[secondEnd] ? codes[firstEnd] : 0;
    const isYearFirst = firstEnd - start === 4 && thirdEnd - secondEnd <= 3 && mark !== POINT;
    const isYearLast = firstEnd - start <= 2 && thirdEnd - secondEnd === 5;
    const one = digitsAt(codes, start, Math.min(firstEnd, end));
    const two = digitsAt(codes, firstEnd + 1, secondEnd);
    const three = digitsAt(codes, secondEnd + 1, thirdEnd);
    const year = isYearFirst ? one : three;
    const month = isYearFirst || isDayFirst ? two : one;
    const day = isYearFirst ? three : isDayFirst ? one : two;
    const time = thirdEnd === end ? 0 : hasTimes ? timeAt(codes, thirdEnd, end) : NaN;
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

/** Minutes in a final `Z` or `+HH:mm`, after a time; NaN for anything else. */
function offsetAt(codes: Uint8Array, start: number, end: number): number {
  if (end - start < 'd/M/yyyy HH:mmZ'.length) return NaN;
  if (codes[end - 1] === LETTER_Z) return 0;
  const sign = codes[end - 6];
  const [hours, minutes] = [digitsAt(codes, end - 5, end - 3), digitsAt(codes, end - 2, end)];
  const isPlain = codes[end - 3] === COLON && hours <= MOST_OFFSET_HOURS && minutes < 60;
  if (!isPlain || (sign !== PLUS && sign !== MINUS)) return NaN;
  return sign === PLUS ? hours * 60 + minutes : 0 - (hours * 60 + minutes);
}

/** Scans what comes before each offset as a timestamp. `scale` is 3 at most. */
export function scanOffsetTimestamps(
  spans: Spans,
  size: number,
  isDayFirst: boolean,
  scale: number,
): QuickScan {
  const { codes, bounds, first, stride } = spans;
  const offsets = new Float64Array(size);
  const clocks = new Int32Array(size * 2);
  for (let position = 0, bound = first; position < size; position++, bound += stride) {
    const [start, end] = [bounds[bound], bounds[bound + 1] - 1];
    offsets[position] = offsetAt(codes, start, end);
    const clockEnd = end - (codes[end - 1] === LETTER_Z ? 'Z' : '+HH:mm').length;
    const hasTime = codes[clockEnd - 3] === COLON || codes[clockEnd - 4] === POINT;
    clocks[position * 2] = start;
    // Any other cell is cut to one character, which is no date, so that it is a witness.
    clocks[position * 2 + 1] =
      1 + (hasTime && !Number.isNaN(offsets[position]) ? clockEnd : Math.min(start + 1, end));
  }
  const scan = scanDates({ ...spans, bounds: clocks, first: 0, stride: 2 }, size, isDayFirst, true);
  const unit = 10 ** (3 - scale);
  const witnesses = new Set(scan.witnesses);
  const values = new Array<OffsetTimestamp | null>(size).fill(null);
  scan.values.forEach((clock, position) => {
    const instant = (clock - offsets[position] * 60_000) / unit;
    if (Number.isInteger(instant) && clock < LAST_SAFE_CLOCK)
      values[position] = { instant, offsetMinutes: offsets[position] };
    else if (!Number.isNaN(clock)) witnesses.add(position);
  });
  return { values, witnesses: [...witnesses].sort((a, b) => a - b) };
}
