import { civilFromDays, daysFromCivil } from './calendar.ts';
import { ERROR_CODES, ValueFault } from './faults.ts';
import { formatType, scaleOf, type DataType, type TypeKind } from './types.ts';
import type { OffsetTimestamp, Value, Whole } from './values.ts';
import { add, divideRounding, multiply, subtract } from './whole.ts';

export const TICKS_PER_SECOND = 10_000_000;
export const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
export const TICKS_PER_DAY = 86_400 * TICKS_PER_SECOND;
export const TICK_SCALE = 7;

/** A date or time of any type, as its clock shows it. */
export interface Moment {
  /** From 1970-01-01; absent in a time of day. */
  readonly days?: number;
  /** 100 ns steps from midnight. */
  readonly ticks: number;
  readonly offsetMinutes?: number;
}

export interface DatedMoment extends Moment {
  readonly days: number;
}

export function isTimeOnly(type: DataType): boolean {
  return type.kind === 'DT_DBTIME' || type.kind === 'DT_DBTIME2';
}

/** `fraction` holds the digits after the seconds' point; those past the seventh are dropped. */
export function ticksOf(hour: number, minute: number, second: number, fraction = ''): number {
  const ticks = fraction === '' ? 0 : Number(fraction.slice(0, TICK_SCALE).padEnd(TICK_SCALE, '0'));
  return ((hour * 60 + minute) * 60 + second) * TICKS_PER_SECOND + ticks;
}

/** Carries whole days out of `ticks`, which may be negative. */
export function momentAt(days: number, ticks: number, offsetMinutes?: number): DatedMoment {
  const carried = Math.floor(ticks / TICKS_PER_DAY);
  return { days: days + carried, ticks: ticks - carried * TICKS_PER_DAY, offsetMinutes };
}

/** A time of day is taken to be today's, in UTC. */
export function toUtc({ days, ticks, offsetMinutes = 0 }: Moment): DatedMoment {
  return momentAt(days ?? Math.floor(Date.now() / 86_400_000), ticks - offsetMinutes * TICKS_PER_MINUTE);
}

/** Takes values of a date or time type apart. */
export function momentReader(type: DataType): (value: NonNullable<Value>) => Moment {
  if (type.kind === 'DT_DBDATE') return (value) => ({ days: value as number, ticks: 0 });
  const ticksPerUnit = 10 ** (TICK_SCALE - scaleOf(type));
  if (isTimeOnly(type)) return (value) => ({ ticks: (value as number) * ticksPerUnit });
  const unitsPerDay = TICKS_PER_DAY / ticksPerUnit;
  const read = (units: Whole, offsetMinutes?: number): Moment => {
    const days =
      typeof units === 'number'
        ? Math.floor(units / unitsPerDay)
        : Number(divideRounding(units, unitsPerDay, 'floor'));
    const ticks = Number(subtract(units, multiply(days, unitsPerDay))) * ticksPerUnit;
    if (offsetMinutes === undefined) return { days, ticks, offsetMinutes };
    return momentAt(days, ticks + offsetMinutes * TICKS_PER_MINUTE, offsetMinutes);
  };
  if (type.kind !== 'DT_DBTIMESTAMPOFFSET') return (value) => read(value as Whole);
  return (value) => read((value as OffsetTimestamp).instant, (value as OffsetTimestamp).offsetMinutes);
}

const FIRST_YEARS: Partial<Record<TypeKind, number>> = {
  DT_DATE: 100,
  DT_FILETIME: 1601,
  DT_DBTIMESTAMP: 1753,
};

/**
 * Builds values of a date or time type, as a cast does: a missing date is today in UTC, an offset that the
 * type lacks converts to UTC, and surplus digits are a truncation. Throws `ValueFault`.
 */
export function temporalBuilder(type: DataType): (moment: Moment) => NonNullable<Value> {
  const firstYear = FIRST_YEARS[type.kind] ?? 1;
  const [firstDay, lastDay] = [daysFromCivil(firstYear, 1, 1), daysFromCivil(9999, 12, 31)];
  const ticksPerUnit = 10 ** (TICK_SCALE - scaleOf(type));
  const unitsPerDay = TICKS_PER_DAY / ticksPerUnit;
  const hasDate = !isTimeOnly(type);
  return (moment) => {
    const offsetMinutes = moment.offsetMinutes ?? 0;
    const { days, ticks } = toUtc(moment);
    if (hasDate && !(days >= firstDay && days <= lastDay)) {
      const shown = Math.abs(days) < 1e8 ? formatMoment(moment) : 'The date';
      const message = `${shown} is outside ${formatType(type)}, which holds the years ${firstYear} to 9999.`;
      throw new ValueFault(ERROR_CODES.conversionOverflow, message);
    }
    if (type.kind === 'DT_DBDATE') return days;
    const timeUnits = Math.floor(ticks / ticksPerUnit);
    const units = hasDate ? add(multiply(days, unitsPerDay), timeUnits) : timeUnits;
    const value = type.kind === 'DT_DBTIMESTAMPOFFSET' ? { instant: units, offsetMinutes } : units;
    if (timeUnits * ticksPerUnit === ticks) return value;
    const message = `${formatMoment(moment)} has more digits after the seconds than ${formatType(type)} holds.`;
    throw new ValueFault(ERROR_CODES.truncation, message, value);
  };
}

function twoDigits(value: number): string {
  return value < 10 ? `0${value}` : String(value);
}

export function formatDate(days: number): string {
  const { year, month, day } = civilFromDays(days);
  return `${year < 1000 && year >= 0 ? String(year).padStart(4, '0') : year}-${twoDigits(month)}-${twoDigits(day)}`;
}

/** ISO text, with `digits` after the seconds' point or else as many as it takes. */
export function formatMoment({ days, ticks, offsetMinutes }: Moment, digits?: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  let text = `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}:${twoDigits(seconds % 60)}`;
  const rest = ticks - seconds * TICKS_PER_SECOND;
  if (digits ?? rest) {
    const fraction = String(rest).padStart(TICK_SCALE, '0');
    text += `.${digits ? fraction.padEnd(digits, '0').slice(0, digits) : fraction.replace(/0+$/, '')}`;
  }
  if (days !== undefined) text = `${formatDate(days)} ${text}`;
  if (offsetMinutes === undefined) return text;
  const size = Math.abs(offsetMinutes);
  return `${text} ${offsetMinutes < 0 ? '-' : '+'}${twoDigits(Math.floor(size / 60))}:${twoDigits(size % 60)}`;
}
