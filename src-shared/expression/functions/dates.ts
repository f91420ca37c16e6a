import { civilFromDays, type CivilDate } from '../../data/calendar.ts';
import { momentReader, temporalBuilder, toUtc, type DatedMoment } from '../../data/temporal.ts';
import { INT32, TIMESTAMP } from '../../data/types.ts';
import type { Value } from '../../data/values.ts';
import { nearestName } from '../../names.ts';
import { quoted } from '../../wording.ts';
import { Problem, replacement } from '../diagnostic.ts';
import { foldConstants } from '../fold.ts';
import { quoteText } from '../literals.ts';
import { textOf } from '../mismatch.ts';
import { overflow } from '../run-faults.ts';
import { textLiteralOf, ungrouped } from '../syntax.ts';
import { applied, type Typed } from '../typed.ts';
import { DATE_PARTS, findDatePart, snapped, type DatePart } from './date-parts.ts';
import type { FunctionDefinition } from './definition.ts';

type Present = NonNullable<Value>;

function utcReader({ type }: Typed): (value: Present) => DatedMoment {
  if (type.kind === 'DT_DBDATE') return (value) => ({ days: value as number, ticks: 0 });
  const read = momentReader(type);
  return (value) => toUtc(read(value));
}

function datePartOf(node: Typed): DatePart {
  const { root } = foldConstants(node);
  const name = root.kind === 'constant' && typeof root.value === 'string' ? root.value : undefined;
  const part = findDatePart(name ?? '');
  if (part) return part;
  const fullNames = DATE_PARTS.map(({ names }) => names[0]);
  const nearest = name === undefined ? undefined : nearestName(fullNames, name);
  const problem =
    name === undefined ? 'A date part must be constant text' : `${quoted(name)} is not a date part`;
  const fixes = nearest === undefined ? [] : [replacement(node.source, quoteText(nearest))];
  throw new Problem(node.source, `${problem}. The parts are ${fullNames.join(', ')}.`, ...fixes);
}

function calendarField(field: keyof CivilDate): Omit<FunctionDefinition, 'description' | 'example'> {
  const name = field.toUpperCase();
  return {
    name,
    parameters: [['date', 'date']],
    returns: INT32.kind,
    build: (site, [date]) => {
      const cast = ungrouped(date.source);
      const isPrecise = date.type.kind === 'DT_DBTIMESTAMP2' || date.type.kind === 'DT_DBTIMESTAMPOFFSET';
      if (isPrecise && cast.kind === 'cast' && textLiteralOf(cast.operand) !== undefined) {
        const message = `As in SSIS, ${name} does not take a literal cast to ${date.type.kind}. DATEPART does.`;
        throw new Problem(
          date.source,
          message,
          replacement(site.source, `DATEPART("${field}", ${textOf(site, date)})`),
        );
      }
      const read = utcReader(date);
      return applied(site, INT32, { run: (value: Present) => civilFromDays(read(value).days)[field] }, [
        date,
      ]);
    },
  };
}

function clock(read: () => number): Pick<FunctionDefinition, 'parameters' | 'returns' | 'build'> {
  return {
    parameters: [],
    returns: TIMESTAMP.kind,
    build: ({ source }) => ({ kind: 'clock', type: TIMESTAMP, source, read }),
  };
}

export const DATE_FUNCTIONS: readonly FunctionDefinition[] = [
  {
    name: 'DATEADD',
    parameters: [
      ['part', 'text'],
      ['number', 'count'],
      ['date', 'date'],
    ],
    returns: TIMESTAMP.kind,
    description: "The date moved by a number of parts. A day past the month's end becomes its last.",
    example: ['DATEADD("month", 1, (DT_DBDATE)"2024-01-31")', '"2024-02-29"'],
    build: (site, [part, number, date]) => {
      const { add } = datePartOf(part);
      const read = utcReader(date);
      const build = temporalBuilder(TIMESTAMP);
      const run = (count: number, value: Present): Value => build(snapped(add(snapped(read(value)), count)));
      return applied(site, TIMESTAMP, { run }, [number, date]);
    },
  },
  {
    name: 'DATEDIFF',
    parameters: [
      ['part', 'text'],
      ['start', 'date'],
      ['end', 'date'],
    ],
    returns: INT32.kind,
    description: 'How many boundaries of the part lie between two dates; negative when the end is earlier.',
    example: ['DATEDIFF("year", (DT_DBDATE)"2024-12-31", (DT_DBDATE)"2025-01-01")', '1'],
    build: (site, [part, start, end]) => {
      const { index, names } = datePartOf(part);
      const [readStart, readEnd] = [utcReader(start), utcReader(end)];
      const run = (from: Present, to: Present): number => {
        const count = index(readEnd(to)) - index(readStart(from));
        if ((count | 0) === count) return count;
        throw overflow(`A difference of ${count} ${names[0]}s`, INT32, 'Use a larger date part.');
      };
      return applied(site, INT32, { run }, [start, end]);
    },
  },
  {
    name: 'DATEPART',
    parameters: [
      ['part', 'text'],
      ['date', 'date'],
    ],
    returns: INT32.kind,
    description: 'One part of a date as a number. Weekdays run from 1 for Sunday to 7 for Saturday.',
    example: ['DATEPART("quarter", (DT_DBDATE)"2025-04-30")', '2'],
    build: (site, [part, date]) => {
      const { of } = datePartOf(part);
      const read = utcReader(date);
      return applied(site, INT32, { run: (value: Present) => of(snapped(read(value))) }, [date]);
    },
  },
  {
    ...calendarField('day'),
    description: 'The day of the month.',
    example: ['DAY((DT_DBDATE)"2025-04-30")', '30'],
  },
  {
    name: 'GETDATE',
    ...clock(() => Date.now() - new Date().getTimezoneOffset() * 60_000),
    description: "The date and time on this machine's clock.",
    example: ['GETDATE() > "2020-01-01"', 'TRUE'],
  },
  {
    name: 'GETUTCDATE',
    ...clock(() => Date.now()),
    description: 'The date and time in UTC.',
    example: ['GETUTCDATE() > "2020-01-01"', 'TRUE'],
  },
  {
    ...calendarField('month'),
    description: 'The month, from 1 to 12.',
    example: ['MONTH((DT_DBDATE)"2025-04-30")', '4'],
  },
  {
    ...calendarField('year'),
    description: 'The year.',
    example: ['YEAR((DT_DBDATE)"2025-04-30")', '2025'],
  },
];
