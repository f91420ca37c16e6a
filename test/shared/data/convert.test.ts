import Decimal from 'decimal.js';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { civilFromDays, daysFromCivil, weekdayOf } from '../../../src-shared/data/calendar.ts';
import { canConvert, converter } from '../../../src-shared/data/convert.ts';
import { attempt, ValueFault } from '../../../src-shared/data/faults.ts';
import { formatter } from '../../../src-shared/data/format.ts';
import { isSameText, textComparer } from '../../../src-shared/data/text-order.ts';
import { DOUBLE, parseType, TEXT } from '../../../src-shared/data/types.ts';
import { ALL_TYPES, trickyText, typedValues } from './arbitraries.ts';

function fromText(text: string, spelling: string, locale?: string) {
  const type = parseType(spelling);
  const result = attempt(() => converter(TEXT, type, { locale })(text));
  return result instanceof ValueFault ? { [result.kind]: result.shortened } : formatter(type)(result);
}

const ERROR = { error: null };

test.each<[string, string, unknown, string?]>([
  [' +12 ', 'DT_I4', '12'],
  ['-0', 'DT_I4', '0'],
  ['-', 'DT_I4', ERROR],
  ['0x10', 'DT_R8', ERROR],
  ['Infinity', 'DT_R8', ERROR],
  ['1e999', 'DT_R8', ERROR],
  ['1e999999999', 'DT_NUMERIC,38,0', ERROR],
  ['-1.5e-1', 'DT_NUMERIC,5,1', '-0.1'],
  ['0.001', 'DT_BOOL', 'True'],
  ['Thursday, April 3rd, 2025 5:30 pm', 'DT_DBTIMESTAMP', '2025-04-03 17:30:00'],
  ['03-Apr-25', 'DT_DBDATE', '2025-04-03'],
  ['2025-04-03T23:30:00-01:00', 'DT_DBDATE', '2025-04-04'],
  ['2025-02-29', 'DT_DBDATE', ERROR],
  ['24:00', 'DT_DBTIME', ERROR],
  ['3/4/2025', 'DT_DBDATE', ERROR],
  ['3/4/2025', 'DT_DBDATE', '2025-03-04', 'en-US'],
  ['3.4.2025', 'DT_DBDATE', '2025-04-03', 'de-DE'],
  ['3. März 2025', 'DT_DBDATE', '2025-03-03', 'de-DE'],
  ['00:00:01.25', 'DT_DBTIME2,1', { truncation: 12 }],
  ['€é日', 'DT_STR,5,1252', { truncation: '€é?' }],
  ['日本語', 'DT_STR,5,932', { truncation: '日本' }],
  ['éé', 'DT_STR,3,65001', { truncation: 'é' }],
  ['é', 'DT_STR,1,850', 'é'],
])('%s as %s', (text, type, expected, locale) => {
  expect(fromText(text, type, locale)).toEqual(expected);
});

test('the plain text of a value converts back to it', async () => {
  await fc.assert(
    fc.property(typedValues(ALL_TYPES), ({ type, value }) => {
      expect(converter(TEXT, type)(formatter(type)(value))).toEqual(value);
    }),
    { numRuns: 3000 },
  );
});

test('a legal cast gives a value of its type or a fault', async () => {
  await fc.assert(
    fc.property(typedValues(ALL_TYPES), ({ type, value }) => {
      for (const to of ALL_TYPES.filter((each) => canConvert(type, each))) {
        const result = attempt(() => converter(type, to)(value));
        if (!(result instanceof ValueFault))
          expect(converter(TEXT, to)(formatter(to)(result))).toEqual(result);
      }
    }),
    { numRuns: 1000 },
  );
});

test('text and floats lose only the digits past the scale', async () => {
  await fc.assert(
    fc.property(fc.integer(), fc.nat(8), fc.nat(8), (digits, places, scale) => {
      const exact = new Decimal(`${digits}e-${places}`);
      const expected = exact.toDecimalPlaces(scale, Decimal.ROUND_DOWN).toFixed(scale);
      const type = parseType(`DT_NUMERIC,38,${scale}`);
      expect(fromText(exact.toFixed(), `DT_NUMERIC,38,${scale}`)).toBe(expected);
      expect(formatter(type)(converter(DOUBLE, type)(exact.toNumber()))).toBe(expected);
    }),
    { numRuns: 2000 },
  );
});

test('the calendar agrees with Date', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: daysFromCivil(1, 1, 1), max: daysFromCivil(9999, 12, 31) }), (days) => {
      const date = new Date(days * 86_400_000);
      const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
      expect(civilFromDays(days)).toEqual({ year, month, day });
      expect([daysFromCivil(year, month, day), weekdayOf(days)]).toEqual([days, date.getUTCDay() + 1]);
    }),
    { numRuns: 3000 },
  );
});

test("text's fast paths agree with Unicode normalization and collation", async () => {
  const collator = new Intl.Collator('en');
  const compare = textComparer();
  const texts = fc.oneof(trickyText, fc.string({ maxLength: 3 }));
  await fc.assert(
    fc.property(texts, texts, texts, (start, restA, restB) => {
      const [a, b] = [start + restA, start + restB];
      expect(isSameText(a, a.normalize('NFD'))).toBe(true);
      expect(isSameText(a, b)).toBe(a.normalize() === b.normalize());
      expect(compare(a, b) === 0).toBe(isSameText(a, b));
      if (collator.compare(a, b) !== 0) expect(Math.sign(compare(a, b))).toBe(collator.compare(a, b));
    }),
    { numRuns: 5000 },
  );
});
