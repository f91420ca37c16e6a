import { parseMoment, type ParsedMoment } from '../../../src-shared/data/date-text.ts';
import { datePattern } from './date-pattern.ts';
import type { CellRules, DateOrder } from './rules.ts';

const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})(?!\d)/;

/** `03/04/25`, `03.04.25` or `15-Jan-25`: the century is unknown, and so is which number is the year. */
export const SHORT_YEAR = /^(?:\d\d?([-/])\d\d?\1|\d\d\.\d\d\.|\d\d?([- ])[a-z]{3}\2)\d\d(?:$|[ T]\d\d?:)/i;

export function isDottedOrYearFirst(text: string): boolean {
  return (YEAR_LAST.exec(text)?.[2] ?? '.') === '.';
}

/** Respells trimmed cells so that `parseMoment` can read them in one way only; undefined for those it must not. */
export function dateRespeller({
  dateFormat,
}: CellRules): (text: string, order: DateOrder) => string | undefined {
  const pattern = dateFormat === undefined ? undefined : datePattern(dateFormat);
  return (text, order) => {
    const matched = pattern?.respell(text);
    if (matched !== undefined) return matched;
    const match = YEAR_LAST.exec(text);
    if (!match) return /^\d\d?([-/.]) ?\d\d?\1/.test(text) || SHORT_YEAR.test(text) ? undefined : text;
    const [date, first, , second, year] = match;
    const [day, month] = (pattern?.order ?? order) === 'dayFirst' ? [first, second] : [second, first];
    return `${year}-${month}-${day}${text.slice(date.length)}`;
  };
}

let lastParsed: { text: string; locale?: string; moment?: ParsedMoment } | undefined;

/** `parseMoment`, which a cell needs twice running: for its evidence and for its value. */
export function momentOf(text: string, locale: string | undefined): ParsedMoment | undefined {
  if (lastParsed?.text !== text || lastParsed.locale !== locale)
    lastParsed = { text, locale, moment: parseMoment(text, locale) };
  return lastParsed.moment;
}

export function dateOrderOf(locale: string): DateOrder {
  const parts = new Intl.DateTimeFormat([locale, 'en-US'], { timeZone: 'UTC' }).formatToParts(0);
  return parts.find(({ type }) => type === 'day' || type === 'month')?.type === 'day'
    ? 'dayFirst'
    : 'monthFirst';
}
