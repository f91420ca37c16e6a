import { readFileSync } from 'node:fs';
import Decimal from 'decimal.js';
import { describe, expect, test } from 'vitest';
import { catalogue } from '../../../src-shared/expression/index.ts';
import { answer } from './support.ts';

/** The expected values are model-labelled, from Microsoft's documentation and users' reports. */
interface Case {
  expr: string;
  type?: string;
  expect: { value?: boolean | number | string; decimal?: string; null?: true; error?: 'compile' | 'run' };
}

const cases = readFileSync(new URL('fixtures/cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Case);

test.each(cases)('$expr', ({ expr, type, expect: wanted }) => {
  const found = answer(expr, 'en-US');
  if (wanted.error) {
    // A constant that fails on every row may be refused before the run.
    expect([wanted.error, 'compile']).toContain(found.error);
    return;
  }
  expect(found.error).toBeUndefined();
  if (type) expect(found.type?.split(',')[0]).toBe(type);
  if (wanted.decimal === undefined && typeof wanted.value !== 'number') {
    expect(found.value).toBe(wanted.value ?? null);
    return;
  }
  const exact = new Decimal(wanted.decimal ?? String(wanted.value));
  const tolerance = found.type?.startsWith('DT_R') ? exact.abs().times(1e-6).toNumber() : 0;
  expect(exact.minus(String(found.value)).abs().toNumber()).toBeLessThanOrEqual(tolerance);
});

test.each(catalogue())('the example of $name holds', ({ example }) => {
  expect(answer(`(${example.expression}) == ${example.result}`).value).toBe(true);
});

describe('rules that the cases leave out', () => {
  const stamp = (text: string) => `(DT_DBTIMESTAMP)"${text}"`;

  test.each<[string, unknown, string?]>([
    ['-2147483648', -2147483648, 'DT_I4'],
    ['-9223372036854775808L', '-9223372036854775808', 'DT_I8'],
    ['7lu', 7, 'DT_UI8'],
    ['1E3', 1000, 'DT_R8'],
    ['1.E-4f', 0.0001, 'DT_R4'],
    ['-(DT_I4)2.5', -2],
    ['[UPPER]("a")', 'A'],
    ['-7 / 2', -3],
    ['2.0 / 3', '0.666666666666', 'DT_NUMERIC,13,12'],
    ['1 + 2.5', '3.5', 'DT_NUMERIC,12,1'],
    ['(DT_CY)0.0005 * (DT_CY)0.1', '0.0001', 'DT_CY'],
    ['"ab" + "cde"', 'abcde', 'DT_WSTR,5'],
    ['TRUE ? "a" : "bcd"', 'a', 'DT_WSTR,3'],
    ['TRUE ? 1 : 1 / 0', 1],
    ['FALSE && (DT_I4)"x" > 0', false],
    ['(DT_NUMERIC,10,2)(0.1L + 0.7L)', '0.80'],
    ['(DT_I4)2.5L', 2],
    ['(DT_WSTR,9)0.50', '0.50'],
    ['(DT_WSTR,9)1E21', '1E+21'],
    [`(DT_WSTR,29)${stamp('2024-01-01 00:00:00.123')}`, '2024-01-01 00:00:00.123000000'],
    ['(DT_WSTR,30)(DT_FILETIME)"2024-01-01 10:00:00:120"', '2024-01-01 10:00:00:120'],
    ['(DT_DATE)-1.25', '1899-12-29 06:00:00'],
    ['(DT_R8)(DT_DATE)"1899-12-29 06:00"', -1.25],
    ['(DT_I8)(DT_FILETIME)"1601-01-02"', 864_000_000_000],
    ['(DT_I8)(DT_BYTES,8)-2L', -2],
    ['(DT_BYTES,1)"0a" == (DT_BYTES,9)"0A"', true],
    ['(DT_WSTR,9)((DT_NTEXT)"a" + (DT_NTEXT)"b")', 'ab'],
    ['(DT_WSTR,9)(DT_NTEXT)(DT_IMAGE)"é日"', 'é日'],
    ['"e\\x0301" == "é"', true],
    ['"\\x212A" == "K"', true],
    ['"Z" < "a"', false],
    ['CEILING(9.5)', '10.0'],
    ['ROUND(-2.5, 0)', '-3.0'],
    ['ROUND(2.675L, 2)', 2.67],
    ['ROUND(1250, -2)', 1300],
    ['HEX((DT_I2)-1)', 'FFFF'],
    ['CODEPOINT("")', null],
    ['UPPER("straße")', 'STRAßE'],
    ['LOWER("İΣΑΣ")', 'İσασ'],
    ['FINDSTRING("aaa", "aa", 2)', 2],
    ['FINDSTRING("a", "", 1)', 0],
    ['REPLACE("a", "", "b")', 'a'],
    ['TOKEN("a;b", ";", 3)', ''],
    ['TOKENCOUNT("", ";")', 1],
    ['REPLACENULL(NULL(DT_I4), "7")', 7, 'DT_I4'],
    ['REPLACENULL(NULL(DT_WSTR,1), "long")', 'long'],
    [`DATEPART("ms", ${stamp('2024-01-01 00:00:00.999')})`, 0],
    ['DATEPART("dw", (DT_DBDATE)"2024-08-11")', 1],
    ['DATEPART("wk", (DT_DBDATE)"2022-01-02")', 2],
    ['DATEDIFF("wk", (DT_DBDATE)"2024-08-10", (DT_DBDATE)"2024-08-11")', 1],
    [`DATEDIFF("dd", ${stamp('1969-12-31 23:00')}, ${stamp('1970-01-01 01:00')})`, 1],
    ['(DT_DBDATE)"2010-01-02" > "2010-01-01T23:59:59.9999999"', true],
    ['IN(2, 1, NULL(DT_I4))', null],
    ['IN(2, 2.0, NULL(DT_I4))', true],
    ['IN((DT_DBDATE)"2010-01-01", "2010-01-01")', true],
    ['BETWEEN("b", "A", "C")', true],
    ['NULLSAFEEQUALS(NULL(DT_WSTR,1), NULL(DT_WSTR,2))', true],
    ['CANCAST((DT_WSTR,2)"abc")', false],
    ['REGEXMATCH(REPLICATE("a", 5000) + "!", "^(a+)+$")', false],
  ])('%s', (text, value, type) => {
    expect(answer(text)).toMatchObject(type ? { value, type } : { value });
  });

  test.each([
    '+1',
    '1f',
    '"\\x0000"',
    '-5U',
    'SIGN(5U)',
    'LN(0)',
    'EXP(1000)',
    'POWER(-8, 0.5)',
    '3E38f * 2',
    '(DT_UI1)TRUE',
    '(DT_I4)"1.5"',
    '(DT_I4)""',
    '(DT_WSTR,2)123',
    '(DT_STR,5,1252)"日"',
    '(DT_DBDATE)"3/4/2025"',
    '(DT_DBDATE)"20250403"',
    '(DT_DBTIME)"10:00:00.5"',
    '(DT_DBDATE)"2010-01-01" > "1/1/2009"',
    '(DT_NUMERIC,38,20)1 * (DT_NUMERIC,38,20)1',
    'CEILING((DT_NUMERIC,2,1)9.5)',
    'TOKEN("a", "", 1)',
    'YEAR((DT_DBTIMESTAMP2,0)"2024-01-01")',
    'DATEADD("yy", 9223372036854775807L, GETDATE())',
    'DATEDIFF("ms", (DT_DBDATE)"2000-01-01", (DT_DBDATE)"2001-01-01")',
    'REPLICATE("abc", 2000000000)',
    'REGEXMATCH("a", "(")',
    'CANCAST(1)',
  ])('%s fails', (text) => {
    expect(answer(text).error).toBeDefined();
  });
});
