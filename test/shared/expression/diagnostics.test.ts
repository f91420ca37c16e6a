import { describe, expect, test } from 'vitest';
import {
  applyFix,
  checkBindings,
  checkExpression,
  renderDiagnostic,
} from '../../../src-shared/expression/index.ts';
import { LIMITS } from '../../../src-shared/limits.ts';
import { batchWith, checked, compiledAnswer, scopeOf } from './support.ts';

const scope = scopeOf(
  {
    Price: 'DT_R8',
    Code: 'DT_WSTR',
    Day: 'DT_DBDATE',
    'Unit Price': 'DT_R8',
    'Size (kg)': 'DT_R8',
    'E-mail': 'DT_WSTR',
  },
  { 'User::Limit': 'DT_I4', '$Package::Region': 'DT_WSTR' },
);

test.each([
  ['Price = 1', '=', 'Price == 1'],
  ['Price <> 1', '<>', 'Price != 1'],
  ['Price > 1 and (Price < 2)', 'and', 'Price > 1 && (Price < 2)'],
  ['Price > 1 OR Price < 0', 'OR', 'Price > 1 || Price < 0'],
  ['NOT Price > 1', 'NOT', '!(Price > 1)'],
  ['Price > = 1', '> =', 'Price >= 1'],
  ["Code == 'it''s'", "'it''s'", 'Code == "it\'s"'],
  ['Code == “a”', '“a”', 'Code == "a"'],
  ['Code == "a', '"a', 'Code == "a"'],
  ['Code == "c:\\data"', '\\d', 'Code == "c:\\\\data"'],
  ['Code IS NULL', 'IS NULL', 'ISNULL(Code)'],
  ['Price > 1 && Code is not null', 'is not null', 'Price > 1 && !ISNULL(Code)'],
  ['Code != NULL', '!= NULL', '!ISNULL(Code)'],
  ['Price NOT IN (1, 2)', 'NOT IN (1, 2)', '!IN(Price, 1, 2)'],
  ['Price BETWEEN 1 AND 2 + 3', 'BETWEEN 1 AND 2 + 3', 'BETWEEN(Price, 1, 2 + 3)'],
  ['Code LIKE "A%"', 'LIKE "A%"', 'STARTSWITH(Code, "A")'],
  ['Code LIKE "A_.%"', 'LIKE "A_.%"', 'REGEXMATCH(Code, "(?s)^A.\\\\..*$")'],
  ['Prise > 1', 'Prise', 'Price > 1'],
  ['Code == AMD', 'AMD', 'Code == "AMD"'],
  ['UPER(Code) == "A"', 'UPER', 'UPPER(Code) == "A"'],
  ['ISNULL(Price, 0) > 1', 'ISNULL(Price, 0)', 'REPLACENULL(Price, 0) > 1'],
  ['Price > @limit', '@limit', 'Price > @[User::Limit]'],
  ['Code == @[User::Region]', '@[User::Region]', 'Code == @[$Package::Region]'],
  ['Price > @User::Limit', '@User::Limit', 'Price > @[User::Limit]'],
  ['1 < unit price', 'unit price', '1 < [Unit Price]'],
  ['Size (kg) > 1', 'Size (kg)', '[Size (kg)] > 1'],
  ['E-mail == ""', 'E-mail', '[E-mail] == ""'],
  ['Code > 5', 'Code > 5', '(DT_R8)Code > 5'],
  ['Price == "5"', 'Price == "5"', 'Price == 5'],
  ['YEAR(Code) == 2020', 'Code', 'YEAR((DT_DBTIMESTAMP)Code) == 2020'],
  ['Price > 3000000000', '3000000000', 'Price > 3000000000L'],
  ['(DT_WSTR)Price == ""', 'DT_WSTR', '(DT_WSTR,50)Price == ""'],
  ['DATEPART("mont", Day) == 1', '"mont"', 'DATEPART("month", Day) == 1'],
  ['DATEPART(dd, Day) == 1', 'dd', 'DATEPART("dd", Day) == 1'],
  ['Day > 2020-01-01', 'Day > 2020-01-01', 'Day > "2020-01-01"'],
  ['Price > 1 & Price < 5', '&', 'Price > 1 && Price < 5'],
  ['(Price > 1', '', '(Price > 1)'],
  ['Price', 'Price', '(Price != 0)'],
])('%s is mended', (text, blamed, mended) => {
  const { expression, diagnostics } = checkExpression(text, scope, 'condition');
  expect(expression).toBeUndefined();
  expect(diagnostics.map(({ start, end }) => text.slice(start, end))).toEqual([blamed]);
  expect(applyFix(text, diagnostics[0].fixes[0])).toBe(mended);
  expect(checkExpression(mended, scope, 'condition').diagnostics).toEqual([]);
});

test.each([
  ['', 'Expected a value, but the expression ends.'],
  ['1 < Price < 5', 'BETWEEN'],
  ['#147 > 1', 'lineage ID'],
  ['Price / (1 - 1) > 0', 'always zero'],
  ['Day > "2025-02-30"', 'not a valid date'],
  ['Day > (DT_DBDATE)"3/4/2025"', 'Set the locale'],
  ['Other.Price > 1', 'No column here comes from "Other"'],
  ['CAST(Price AS int)', '(DT_I4)Price'],
])('%s is explained', (text, message) => {
  expect(checkExpression(text, scope).diagnostics[0].message).toContain(message);
});

test('every slip and every wrong condition is reported at once', () => {
  expect(checkExpression("Price = 1 AND Code <> 'x'", scope).diagnostics).toHaveLength(4);
  expect(checkExpression('Prise > 1 && Cod == ""', scope).diagnostics).toHaveLength(2);
});

test.each(['Zip > 5', 'YEAR(Zip)', 'TRIM(Zip) * 2', 'Zip + 1', 'IN(Zip, 1, 2)'])(
  '%s says why Zip is text',
  (text) => {
    const whyText = 'Line 7 holds "n/a".';
    const columns = scopeOf({ Zip: 'DT_WSTR' }).columns.map((column) => ({ ...column, whyText }));
    expect(checkExpression(text, { columns, variables: [] }).diagnostics[0].message).toContain(whyText);
  },
);

test('text beside a number may be cast, cast where it can be, or compared as text', () => {
  const mended = (text: string) =>
    checkExpression(text, scope).diagnostics[0].fixes.map((fix) => applyFix(text, fix));
  expect(mended('Code > 5')).toEqual([
    '(DT_R8)Code > 5',
    '(CANCAST((DT_R8)Code) && (DT_R8)Code > 5)',
    'Code > "5"',
  ]);
  expect(mended('9007199254740993L == Code')[0]).toBe('9007199254740993L == (DT_NUMERIC,38,10)Code');
});

test('an exact name wins, one in another case serves, and two are ambiguous', () => {
  const names = scopeOf({ id: 'DT_I4', ID: 'DT_I4', Name: 'DT_WSTR' });
  expect(checked('ID + LEN(NAME)', names).columns).toEqual([1, 2]);
  expect(checkExpression('Id', names).diagnostics[0].fixes.map((fix) => fix.text)).toEqual(['id', 'ID']);
  const joined = { ...names, columns: [names.columns[0], { ...names.columns[0], component: 'Look up' }] };
  expect(checkExpression('id', joined).diagnostics[0].message).toContain('Source.id or [Look up].id');
  expect(checked('[Look up].id', joined).columns).toEqual([1]);
});

test('a divisor that the variables make zero is found before a run, unless it is guarded', () => {
  const bindings = { variables: new Map([['User::Limit', 0]]) };
  expect(checkBindings(checked('Price / @Limit', scope), bindings)).toHaveLength(1);
  expect(checkBindings(checked('@Limit == 0 ? 0 : Price / @Limit', scope), bindings)).toEqual([]);
});

test('a terminal gets carets and the fix', () => {
  const [diagnostic] = checkExpression('Price <> 1', scope).diagnostics;
  expect(renderDiagnostic('Price <> 1', diagnostic)).toBe(
    ['Write != for <>.', '  Price <> 1', '        ^^', '  Try: Price != 1'].join('\n'),
  );
});

describe('limits', () => {
  const depth = LIMITS.expressionDepth;
  const terms = (count: number, term: (index: number) => string, joint: string) =>
    Array.from({ length: count }, (_, index) => term(index)).join(joint);

  test.each([
    ['2,000 equalities', terms(2000, (index) => `a == ${2000 - index}`, ' || '), true],
    ['2,000 ranges', terms(2000, (index) => `a < ${index}`, ' || '), true],
    ['50,000 terms', terms(50_000, () => 'a', '+'), 50_000],
    ['a list of 40,000', `IN(2,${terms(40_000, () => 'a', ',')})`, false],
    ['5,000 branches', `${terms(5000, (index) => `a==${5000 - index}?${index}:`, '')}0`, 4999],
    ['200 brackets', `${'-(a+a*'.repeat(depth)}a${')'.repeat(depth)}`, 1],
    ['200 calls', `${'ABS((DT_I4)-'.repeat(depth)}a${')'.repeat(depth)}`, 1],
    ['790 nested branches', `${'a>0?'.repeat(790)}7${':0'.repeat(790)}`, 7],
  ])('%s run', (_, text, value) => {
    expect(compiledAnswer(text, scopeOf({ a: 'DT_I4' }), batchWith([1])).value).toBe(value);
  });

  test.each([
    ['201 brackets', `${'('.repeat(depth + 1)}1${')'.repeat(depth + 1)}`, '200 levels'],
    ['only brackets', '('.repeat(100_000), '200 levels'],
    ['only signs', '-'.repeat(100_000), '200 levels'],
    ['only casts', '(DT_I4)'.repeat(14_000), '200 levels'],
    ['only conditions', 'TRUE?'.repeat(20_000), '200 levels'],
    ['only NOT', 'NOT '.repeat(25_000), '200 levels'],
    ['too much text', `"${'a'.repeat(100_000)}"`, '100,000 characters'],
  ])('%s are refused', (_, text, message) => {
    expect(checkExpression(text, scope).diagnostics[0].message).toContain(message);
  });
});
