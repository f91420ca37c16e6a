// The proleptic Gregorian calendar, in days from 1970-01-01. Years are counted from March internally,
// which puts the leap day last.

export interface CivilDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

const DAYS_IN_400_YEARS = 146_097;
const MARCH_OF_YEAR_0 = -719_468;

export function daysInMonth(year: number, month: number): number {
  if (month === 2) return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
  return month === 4 || month === 6 || month === 9 || month === 11 ? 30 : 31;
}

/** Within the years 1 to 9999. */
export function isValidDate(year: number, month: number, day: number): boolean {
  return (
    year >= 1 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month)
  );
}

function daysBeforeYear(years: number): number {
  return years * 365 + Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
}

export function daysFromCivil(year: number, month: number, day: number): number {
  const monthFromMarch = (month + 9) % 12;
  const dayOfYear = (((153 * monthFromMarch + 2) / 5) | 0) + day - 1;
  return MARCH_OF_YEAR_0 + daysBeforeYear(month <= 2 ? year - 1 : year) + dayOfYear;
}

export function civilFromDays(days: number): CivilDate {
  const elapsed = days - MARCH_OF_YEAR_0;
  let years = Math.floor(((elapsed + 2) * 400) / DAYS_IN_400_YEARS);
  if (daysBeforeYear(years) > elapsed) years--;
  const dayOfYear = elapsed - daysBeforeYear(years);
  const monthFromMarch = ((5 * dayOfYear + 2) / 153) | 0;
  const month = ((monthFromMarch + 2) % 12) + 1;
  const day = dayOfYear - (((153 * monthFromMarch + 2) / 5) | 0) + 1;
  return { year: month <= 2 ? years + 1 : years, month, day };
}

/** Weeks start on Sunday; the one that holds 1970-01-01 is week 0. */
export function weekIndex(days: number): number {
  return Math.floor((days + 4) / 7);
}

/** 1 for Sunday to 7 for Saturday. */
export function weekdayOf(days: number): number {
  return days + 4 - weekIndex(days) * 7 + 1;
}
