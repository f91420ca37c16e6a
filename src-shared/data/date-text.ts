import { daysFromCivil, isValidDate } from './calendar.ts';
import { ticksOf, type Moment } from './temporal.ts';

export interface ParsedMoment extends Moment {
  readonly hasTime: boolean;
  /** Digits after the seconds' point, less trailing zeros. Past 7, `ticks` does not hold them all. */
  readonly fractionDigits: number;
}

/** How a locale writes dates: the order of year, month and day, and its months' names in lower case. */
interface DateHabits {
  readonly order?: string;
  readonly months: ReadonlyMap<string, number>;
}

const LONGEST_DATE_TEXT = 120;
const ENGLISH_MONTHS =
  'january february march april may june july august september october november december';

const TIME =
  /(?:^|[\sT])(\d\d?):(\d\d?)(?::(\d\d?)(?:[.,](\d+)|:(\d{3}))?)?\s*(?:([AP])M)?\s*(?:(Z|UTC|GMT)|([+-])\s*(\d\d?)(?::?(\d\d))?)?$/i;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const ALL_DIGITS = /^(\d\d?)([-/.])\s?(\d\d?)\2\s?(\d{4}|\d\d)$/;
const WEEKDAY = /^(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,?\s+/i;

const habitsByLocale = new Map<string | undefined, DateHabits>();

function readHabits(locale: string | undefined): DateHabits {
  const months = new Map([['sept', 9]]);
  ENGLISH_MONTHS.split(' ').forEach((name, index) =>
    months.set(name, index + 1).set(name.slice(0, 3), index + 1),
  );
  if (locale === undefined) return { months };
  const partsOf = (month: number, style: 'numeric' | 'short' | 'long'): Intl.DateTimeFormatPart[] =>
    new Intl.DateTimeFormat([locale, 'en-US'], {
      calendar: 'gregory',
      timeZone: 'UTC',
      year: 'numeric',
      month: style,
      day: 'numeric',
    }).formatToParts(Date.UTC(2001, month - 1, 15));
  for (let month = 1; month <= 12; month++) {
    for (const { type, value } of [...partsOf(month, 'short'), ...partsOf(month, 'long')]) {
      if (type === 'month' && !/\d/.test(value)) months.set(value.toLowerCase().replace('.', ''), month);
    }
  }
  const fields = partsOf(1, 'numeric').filter(({ type }) => ['year', 'month', 'day'].includes(type));
  return { months, order: fields.map(({ type }) => type[0]).join('') };
}

function habitsOf(locale: string | undefined): DateHabits {
  const habits = habitsByLocale.get(locale) ?? readHabits(locale);
  habitsByLocale.set(locale, habits);
  return habits;
}

/** Two digits mean 1950 to 2049, as in Transact-SQL. */
function daysOf(yearText: string, month: number, day: number): number | undefined {
  const given = Number(yearText);
  const year = yearText.length === 2 ? given + (given < 50 ? 2000 : 1900) : given;
  return isValidDate(year, month, day) ? daysFromCivil(year, month, day) : undefined;
}

function parseNamedMonth(text: string, { months }: DateHabits): number | undefined {
  const words = text
    .replace(WEEKDAY, '')
    .toLowerCase()
    .split(/[\s,./-]+/);
  const name = words.find((word) => months.has(word));
  const numbers = words.flatMap((word) => /^(\d{1,2}|\d{4})(?:st|nd|rd|th)?$/.exec(word)?.[1] ?? []);
  if (name === undefined || words.length !== 3 || numbers.length !== 2) return undefined;
  const [day, year] = numbers[0].length === 4 ? numbers.reverse() : numbers;
  return year.length === 1 ? undefined : daysOf(year, months.get(name) ?? 0, Number(day));
}

function parseDate(text: string, locale: string | undefined): number | undefined {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return daysOf(iso[1], Number(iso[3]), Number(iso[4]));
  const digits = ALL_DIGITS.exec(text);
  const habits = habitsOf(locale);
  if (!digits) return parseNamedMonth(text, habits);
  const { order } = habits;
  if (order === undefined) return undefined;
  const fields = [digits[1], digits[3], digits[4]];
  const [year, month, day] = ['y', 'm', 'd'].map((field) => fields[order.indexOf(field)]);
  return daysOf(year, Number(month), Number(day));
}

function parseTime(match: RegExpExecArray, days: number | undefined): ParsedMoment | undefined {
  const [
    ,
    hours,
    minutes,
    seconds = '0',
    afterPoint,
    afterColon,
    half,
    utc,
    sign,
    zoneHours,
    zoneMinutes = '0',
  ] = match as (string | undefined)[];
  let hour = Number(hours);
  if (hour > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  if (half) hour = (hour % 12) + (half.toUpperCase() === 'P' ? 12 : 0);
  const offset = sign ? Number(zoneHours) * 60 + Number(zoneMinutes) : 0;
  if (offset > 14 * 60 || Number(zoneMinutes) > 59) return undefined;
  const fraction = (afterPoint ?? afterColon)?.replace(/0+$/, '') ?? '';
  return {
    days,
    ticks: ticksOf(hour, Number(minutes), Number(seconds), fraction),
    offsetMinutes: sign === '-' ? 0 - offset : (sign ?? utc) ? offset : undefined,
    hasTime: true,
    fractionDigits: fraction.length,
  };
}

/**
 * Reads a date, a time, or both with an optional offset. A date has its year first or its month by name;
 * `3/4/2025` is read only under a `locale`, which also adds its own month names.
 */
export function parseMoment(text: string, locale?: string): ParsedMoment | undefined {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST_DATE_TEXT) return undefined;
  const time = trimmed.includes(':') ? TIME.exec(trimmed) : null;
  if (time?.index === 0) return parseTime(time, undefined);
  const days = parseDate(time ? trimmed.slice(0, time.index).replace(/[\s,]+$/, '') : trimmed, locale);
  if (days === undefined) return undefined;
  return time ? parseTime(time, days) : { days, ticks: 0, hasTime: false, fractionDigits: 0 };
}
