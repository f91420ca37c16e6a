import { unreadable, type Conversion } from './conversion.ts';
import { parseMoment } from './date-text.ts';
import { ERROR_CODES, ValueFault } from './faults.ts';
import { describeValue } from './format.ts';
import {
  isTimeOnly,
  momentAt,
  momentReader,
  temporalBuilder,
  TICK_SCALE,
  TICKS_PER_DAY,
  type Moment,
} from './temporal.ts';
import { FILETIME_EPOCH, OLE_EPOCH, toNumber } from './to-number.ts';
import { DOUBLE, familyOf, scaleOf, type DataType } from './types.ts';
import type { Whole } from './values.ts';
import { divide, remainder } from './whole.ts';

function describeWanted(text: string, to: DataType, locale: string | undefined): string {
  if (isTimeOnly(to)) return 'a time such as 17:30:00';
  const needsLocale = locale === undefined && parseMoment(text, 'en-US') !== parseMoment(text, 'en-GB');
  const wayOut = needsLocale ? '. Set the locale to say whether the day or the month comes first' : '';
  return `a date such as 2025-04-30${wayOut}`;
}

function fromText(from: DataType, to: DataType, locale: string | undefined): Conversion {
  const build = temporalBuilder(to);
  return (value) => {
    const moment = parseMoment(value as string, locale);
    if (!moment) throw unreadable(value, from, describeWanted(value as string, to, locale));
    const built = build(moment);
    if (moment.fractionDigits <= TICK_SCALE || to.kind === 'DT_DBDATE') return built;
    const message = `${describeValue(value, from)} has more than ${TICK_SCALE} digits after the seconds.`;
    throw new ValueFault(ERROR_CODES.truncation, message, built);
  };
}

/** The fraction is the time of day even in a negative number; it is rounded to what the type holds. */
function oleMoment(serial: number, scale: number): Moment {
  const days = Math.trunc(serial);
  const ticksPerUnit = 10 ** (TICK_SCALE - scale);
  const units = Math.round((Math.abs(serial - days) * TICKS_PER_DAY) / ticksPerUnit);
  return momentAt(OLE_EPOCH + days, units * ticksPerUnit);
}

export function toTemporal(from: DataType, to: DataType, locale: string | undefined): Conversion {
  if (familyOf(from) === 'text') return fromText(from, to, locale);
  const build = temporalBuilder(to);
  if (familyOf(from) === 'temporal') {
    const read = momentReader(from);
    return (value) => build(read(value));
  }
  if (to.kind === 'DT_FILETIME') {
    return (value) => {
      const days = FILETIME_EPOCH + Number(divide(value as Whole, TICKS_PER_DAY));
      return build(momentAt(days, Number(remainder(value as Whole, TICKS_PER_DAY))));
    };
  }
  const toDouble = toNumber(from, DOUBLE);
  const scale = to.kind === 'DT_DBTIME' ? scaleOf(to) : 3;
  return (value) => build(oleMoment(toDouble(value) as number, scale));
}
