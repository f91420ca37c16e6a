import { civilFromDays } from '../../../src-shared/data/calendar.ts';
import { formatMoment, type Moment } from '../../../src-shared/data/temporal.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { setting, type DateOrder } from './rules.ts';

type Field =
  'year' | 'month' | 'day' | 'hour' | 'hour12' | 'minute' | 'second' | 'fraction' | 'half' | 'offset';
type Token =
  { readonly field: Field; readonly length: number } | { readonly field?: never; readonly text: string };

/** A `dateFormat` setting, ready to read and write. */
export interface DatePattern {
  readonly order: DateOrder;
  readonly hasTime: boolean;
  /** A cell respelled with its year first, for `parseMoment`; undefined if it has another form. */
  respell(text: string): string | undefined;
  format(moment: Moment): string;
}

const MONTHS = 'January February March April May June July August September October November December';

/** Two digits mean 1950 to 2049, as in a cast. */
const FIRST_SHORT_YEAR = 50;

const FIELDS: Partial<Record<string, Field>> = {
  y: 'year',
  Y: 'year',
  M: 'month',
  d: 'day',
  D: 'day',
  H: 'hour',
  h: 'hour12',
  m: 'minute',
  s: 'second',
  f: 'fraction',
  S: 'fraction',
  t: 'half',
  a: 'half',
  z: 'offset',
};

function tokensOf(pattern: string): Token[] {
  const runs = pattern.match(/'[^']*'|(.)\1*/gsu) ?? [];
  // People write dd/mm/yyyy: without an M, the first m is the month.
  const monthRun = runs.findIndex((run) => run[0] === (runs.some((each) => each[0] === 'M') ? 'M' : 'm'));
  const tokens = runs.map((run, index): Token => {
    const field = index === monthRun ? 'month' : FIELDS[run[0]];
    return field ? { field, length: run.length } : { text: run.replace(/^'(.*)'$/s, '$1') };
  });
  const fields = tokens.flatMap(({ field }) => field ?? []);
  const isComplete = (['year', 'month', 'day'] as const).every((field) => fields.includes(field));
  if (isComplete && new Set(fields).size === fields.length) return tokens;
  throw new UserError(
    `${quoted(pattern)} is not a ${setting('dateFormat')}. It needs the year, month and day once each, ` +
      'as in dd/MM/yyyy, M/d/yy or yyyyMMdd HH:mm:ss.',
  );
}

function sourceOf(token: Token, next: Token | undefined, previous: Token | undefined): string {
  if (!token.field) return RegExp.escape(token.text);
  const { field, length } = token;
  const isPacked = length === 2 && Boolean(next?.field ?? previous?.field);
  const sources: Partial<Record<Field, string>> = {
    year: length === 2 ? '\\d\\d' : '\\d{4}',
    month: length > 2 ? '\\p{L}+' : undefined,
    fraction: '\\d+',
    half: '[AP]M',
    offset: 'Z|[-+]\\d\\d(?::?\\d\\d)?',
  };
  return `(?<${field}>${sources[field] ?? (isPacked ? '\\d\\d' : '\\d\\d?')})`;
}

function yearFirst(parts: Partial<Record<Field, string>>): string {
  const { year = '', month, day, hour12, hour = hour12, minute = '0', second = '0', fraction = '0' } = parts;
  const century = year.length > 2 ? '' : Number(year) < FIRST_SHORT_YEAR ? '20' : '19';
  const date = `${century}${year}-${month}-${day}`;
  if (hour === undefined) return date;
  return `${date} ${hour}:${minute}:${second}.${fraction} ${parts.half ?? ''} ${parts.offset ?? ''}`;
}

function formatWith(tokens: readonly Token[], moment: Moment): string {
  const { year, month, day } = civilFromDays(moment.days ?? 0);
  const [clock, offset = ''] = formatMoment({ ...moment, days: undefined }, 7).split(' ');
  const [hour, minute, second] = clock.slice(0, 8).split(':').map(Number);
  const hasHalf = tokens.some(({ field }) => field === 'half');
  const numbers = { year, month, day, hour, hour12: hasHalf ? hour % 12 || 12 : hour, minute, second };
  const spell = (field: Field, length: number): string => {
    if (field === 'offset') return offset;
    if (field === 'half') return hour < 12 ? 'AM' : 'PM';
    if (field === 'fraction') return clock.slice(9, 9 + length).padEnd(length, '0');
    if (field === 'year' && length === 2) return String(year % 100).padStart(2, '0');
    if (field === 'month' && length > 2)
      return MONTHS.split(' ')[month - 1].slice(0, length > 3 ? undefined : 3);
    return String(numbers[field]).padStart(length, '0');
  };
  return tokens.map((token) => (token.field ? spell(token.field, token.length) : token.text)).join('');
}

/** Throws a `UserError` for a pattern that cannot spell a date. */
export function datePattern(pattern: string): DatePattern {
  const tokens = tokensOf(pattern);
  const indexOf = (wanted: Field): number => tokens.findIndex(({ field }) => field === wanted);
  const hasTime = indexOf('hour') >= 0 || indexOf('hour12') >= 0;
  const source = tokens.map((token, index) => sourceOf(token, tokens[index + 1], tokens[index - 1])).join('');
  // A pattern for dates also reads them with a time after.
  const form = new RegExp(`^${source}${hasTime ? '' : '(?<time>[ T,]+\\d+:.+)?'}$`, 'iu');
  return {
    order: indexOf('day') < indexOf('month') ? 'dayFirst' : 'monthFirst',
    hasTime,
    respell(text) {
      const parts: Partial<Record<string, string>> | undefined = form.exec(text)?.groups;
      return parts && yearFirst(parts) + (parts.time ?? '');
    },
    format: (moment) => formatWith(tokens, moment),
  };
}
