import { civilFromDays, daysFromCivil, daysInMonth, weekdayOf, weekIndex } from '../../data/calendar.ts';
import {
  momentAt,
  TICKS_PER_DAY,
  TICKS_PER_MINUTE,
  TICKS_PER_SECOND,
  type DatedMoment,
} from '../../data/temporal.ts';

export interface DatePart {
  /** The full name first. */
  readonly names: readonly string[];
  readonly of: (moment: DatedMoment) => number;
  /** Numbers the periods, so that a difference counts the boundaries crossed. */
  readonly index: (moment: DatedMoment) => number;
  readonly add: (moment: DatedMoment, count: number) => DatedMoment;
}

const TICKS_PER_MILLISECOND = TICKS_PER_SECOND / 1000;

function monthIndex(days: number): number {
  const { year, month } = civilFromDays(days);
  return year * 12 + month - 1;
}

function startOfYear(days: number): number {
  return daysFromCivil(civilFromDays(days).year, 1, 1);
}

function inMonths(size: number): Pick<DatePart, 'index' | 'add'> {
  return {
    index: ({ days }) => Math.floor(monthIndex(days) / size),
    add: ({ days, ticks }, count) => {
      const target = monthIndex(days) + count * size;
      const year = Math.floor(target / 12);
      const month = target - year * 12 + 1;
      return {
        days: daysFromCivil(year, month, Math.min(civilFromDays(days).day, daysInMonth(year, month))),
        ticks,
      };
    },
  };
}

const IN_DAYS: Pick<DatePart, 'index' | 'add'> = {
  index: ({ days }) => days,
  add: ({ days, ticks }, count) => ({ days: days + count, ticks }),
};

function inTicks(size: number, perCycle: number): Omit<DatePart, 'names'> {
  const perDay = TICKS_PER_DAY / size;
  return {
    of: ({ ticks }) => Math.floor(ticks / size) % perCycle,
    index: ({ days, ticks }) => days * perDay + Math.floor(ticks / size),
    add: ({ days, ticks }, count) =>
      momentAt(days + Math.trunc(count / perDay), ticks + (count % perDay) * size),
  };
}

export const DATE_PARTS: readonly DatePart[] = [
  { names: ['year', 'yy', 'yyyy'], of: ({ days }) => civilFromDays(days).year, ...inMonths(12) },
  {
    names: ['quarter', 'qq', 'q'],
    of: ({ days }) => Math.ceil(civilFromDays(days).month / 3),
    ...inMonths(3),
  },
  { names: ['month', 'mm', 'm'], of: ({ days }) => civilFromDays(days).month, ...inMonths(1) },
  { names: ['dayofyear', 'dy', 'y'], of: ({ days }) => days - startOfYear(days) + 1, ...IN_DAYS },
  { names: ['day', 'dd', 'd'], of: ({ days }) => civilFromDays(days).day, ...IN_DAYS },
  {
    names: ['week', 'wk', 'ww'],
    of: ({ days }) => weekIndex(days) - weekIndex(startOfYear(days)) + 1,
    index: ({ days }) => weekIndex(days),
    add: (moment, count) => IN_DAYS.add(moment, 7 * count),
  },
  { names: ['weekday', 'dw', 'w'], of: ({ days }) => weekdayOf(days), ...IN_DAYS },
  { names: ['hour', 'hh'], ...inTicks(60 * TICKS_PER_MINUTE, 24) },
  { names: ['minute', 'mi', 'n'], ...inTicks(TICKS_PER_MINUTE, 60) },
  { names: ['second', 'ss', 's'], ...inTicks(TICKS_PER_SECOND, 60) },
  { names: ['millisecond', 'ms'], ...inTicks(TICKS_PER_MILLISECOND, 1000) },
];

export function findDatePart(name: string): DatePart | undefined {
  return DATE_PARTS.find(({ names }) => names.includes(name.toLowerCase()));
}

/** To the nearest 1/300 second, then to whole milliseconds, as SQL Server's datetime keeps time. */
export function snapped(moment: DatedMoment): DatedMoment {
  if (moment.ticks === 0) return moment;
  const steps = Math.round((moment.ticks * 300) / TICKS_PER_SECOND);
  return momentAt(moment.days, Math.round((steps * 10) / 3) * TICKS_PER_MILLISECOND);
}
