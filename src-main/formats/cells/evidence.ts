import { daysFromCivil } from '../../../src-shared/data/calendar.ts';
import type { ParsedMoment } from '../../../src-shared/data/date-text.ts';
import { TICK_SCALE } from '../../../src-shared/data/temporal.ts';
import { isNumeric, type DataType } from '../../../src-shared/data/types.ts';
import { dateRespeller, isDottedOrYearFirst, momentOf, SHORT_YEAR } from './date-cells.ts';
import { isExactReal, isExactWhole, plainNumber, withSignInFront } from './number-cells.ts';
import { nullTest, type CellRules, type DecimalSeparator } from './rules.ts';

/**
 * The statements that hold for every cell of a column so far, one to a bit. Cells combine by `&`,
 * so the result cannot depend on how they were cut into blocks.
 */
export type Evidence = number;

export const NO_EVIDENCE: Evidence = -1;

export const ALL = {
  boolean: 1 << 0,
  wholeWithPoint: 1 << 1,
  realWithPoint: 1 << 2,
  wholeWithComma: 1 << 3,
  realWithComma: 1 << 4,
  sameWithEitherSeparator: 1 << 5,
  withoutComma: 1 << 6,
  /** `12E3` is more often a code than a number, unless the column also holds fractions. */
  withoutBareExponent: 1 << 7,
  withoutFraction: 1 << 8,
  /** `192.168.100.200` is an address. */
  likeAddresses: 1 << 9,
  dayFirst: 1 << 10,
  monthFirst: 1 << 11,
  sameInEitherOrder: 1 << 12,
  dottedOrYearFirst: 1 << 13,
  withoutTime: 1 << 14,
  toSeconds: 1 << 15,
  toMilliseconds: 1 << 16,
  /** Within the years of DT_DBTIMESTAMP. */
  modern: 1 << 17,
  withOffset: 1 << 18,
  withoutOffset: 1 << 19,
  withShortYear: 1 << 20,
} as const;

export const WITH_POINT = ALL.wholeWithPoint | ALL.realWithPoint;
export const WITH_COMMA = ALL.wholeWithComma | ALL.realWithComma;
export const NUMBERS = WITH_POINT | WITH_COMMA;
const DATES = ALL.dayFirst | ALL.monthFirst;

const FIRST_MODERN_YEAR = 1753;
const LIKE_ADDRESS = /^(?:(?:1\d\d|2[0-5]\d|\d\d?)(?:\.|$)){4}$/;
/** `2024.1.5` is a version: dates written that way have two digits for the month and day. */
const LIKE_VERSION = /^\d{4}\.(?:\d\.\d+|\d+\.\d)$/;

export function areDates(evidence: Evidence): boolean {
  return (evidence & DATES) !== 0 && (evidence & (ALL.withOffset | ALL.withoutOffset)) !== 0;
}

/** No later cell can make the column anything but text. */
export function isSurelyText(evidence: Evidence): boolean {
  return (evidence & (ALL.boolean | NUMBERS | ALL.withShortYear)) === 0 && !areDates(evidence);
}

function flag(holds: boolean, statement: number): Evidence {
  return holds ? statement : 0;
}

function numberEvidence(text: string, rules: CellRules, isDeclared: boolean): Evidence {
  const read = (separator: DecimalSeparator): string | undefined =>
    (rules.decimalSeparator ?? separator) === separator ? plainNumber(text, separator) : undefined;
  const [point, comma] = [read('.'), read(',')];
  if (point === undefined && comma === undefined) return 0;
  const fits = (plain: string | undefined, whole: number, real: number): Evidence =>
    plain === undefined ? 0 : flag(isExactWhole(plain), whole) | flag(isDeclared || isExactReal(plain), real);
  return (
    fits(point, ALL.wholeWithPoint, ALL.realWithPoint) |
    fits(comma, ALL.wholeWithComma, ALL.realWithComma) |
    flag(point === comma, ALL.sameWithEitherSeparator) |
    flag(!text.includes(','), ALL.withoutComma) |
    flag(!/^-?\d+e\d+$/i.test(text), ALL.withoutBareExponent) |
    flag(!/[.,]|e[-+]/i.test(text), ALL.withoutFraction) |
    flag(LIKE_ADDRESS.test(text), ALL.likeAddresses)
  );
}

function dateWitness(rules: CellRules, isDeclared: boolean): (text: string) => Evidence {
  const respell = dateRespeller(rules);
  const firstModernDay = daysFromCivil(FIRST_MODERN_YEAR, 1, 1);
  const parse = (text: string | undefined): ParsedMoment | undefined =>
    text !== undefined && /\d{4}/.test(text) ? momentOf(text, rules.locale) : undefined;
  return (text) => {
    const dayText = respell(text, 'dayFirst');
    const monthText = dayText === text ? text : respell(text, 'monthFirst');
    const dayFirst = parse(dayText);
    const monthFirst = monthText === dayText ? dayFirst : parse(monthText);
    const moment = dayFirst ?? monthFirst;
    if (moment?.days === undefined) return flag(!isDeclared && SHORT_YEAR.test(text), ALL.withShortYear);
    if (moment.fractionDigits > TICK_SCALE && !isDeclared) return 0;
    if (dayText === text && LIKE_VERSION.test(text)) return 0;
    return (
      flag(dayFirst !== undefined, ALL.dayFirst) |
      flag(monthFirst !== undefined, ALL.monthFirst) |
      flag(dayFirst?.days === monthFirst?.days, ALL.sameInEitherOrder) |
      flag(isDottedOrYearFirst(text), ALL.dottedOrYearFirst) |
      flag(!moment.hasTime, ALL.withoutTime) |
      flag(moment.fractionDigits === 0, ALL.toSeconds) |
      flag(moment.fractionDigits <= 3, ALL.toMilliseconds) |
      flag(moment.days >= firstModernDay, ALL.modern) |
      flag(isDeclared || moment.offsetMinutes === undefined, ALL.withoutOffset) |
      flag(moment.offsetMinutes !== undefined, ALL.withOffset)
    );
  };
}

/**
 * A column with a declared type learns only its decimal separator or date order, from the first cell that
 * shows it. A cell that disagrees is a bad cell, not evidence.
 */
export function combined(evidence: Evidence, more: Evidence, isDeclared: boolean): Evidence {
  return isDeclared && isSurelyText(evidence & more) ? evidence : evidence & more;
}

/** Adds one cell to a column's evidence. */
export function witness(
  rules: CellRules,
  declared?: DataType,
): (evidence: Evidence, cell: string) => Evidence {
  const isNull = nullTest(rules);
  const dateEvidence = dateWitness(rules, declared !== undefined);
  return (evidence, cell) => {
    const text = cell.trim();
    if (text === '' || isNull(cell)) return evidence;
    if (declared) {
      const more = isNumeric(declared)
        ? numberEvidence(withSignInFront(text), rules, true)
        : dateEvidence(text);
      return combined(evidence, more, true);
    }
    return (
      evidence &
      ((evidence & ALL.boolean && flag(/^(?:true|false)$/i.test(text), ALL.boolean)) |
        (evidence & NUMBERS && numberEvidence(text, rules, false)) |
        (evidence & (DATES | ALL.withShortYear) && dateEvidence(text)))
    );
  };
}
